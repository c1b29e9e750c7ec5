import type { Table } from "../game/table.ts";
import type { Palette } from "../output/palette.ts";
import type { Terminal } from "./terminal.ts";

/** What the screens between two games share. */
export interface Stage {
  terminal: Terminal;
  table: Table;
  palette: Palette;
  /** Lines to print when the screen is given back, so that they stay in the scrollback. */
  keepsakes: string[];
}

/** The keys that leave a page or a menu. */
export const BACK = ["escape", "q", "backspace", "ctrl-d"];
