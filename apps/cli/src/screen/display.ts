import type { Session } from "../game/session.ts";
import type { Palette } from "../output/palette.ts";
import type { Terminal } from "./terminal.ts";

/** What all the screens share. */
export interface Display {
  terminal: Terminal;
  session: Session;
  palette: Palette;
  /** Lines to print when the screen is given back, so that they stay in the scrollback. */
  keepsakes: string[];
}

/** The keys that leave a page or a menu. */
export const BACK = ["escape", "q", "backspace", "ctrl-d"];
