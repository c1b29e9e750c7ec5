import type { Palette } from "../../../ui/palette.ts";
import type { Terminal } from "../../../ui/terminal.ts";
import type { Session } from "../session.ts";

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
