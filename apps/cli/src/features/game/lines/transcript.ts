import type { View } from "@wordie/core";
import type { Advice } from "@wordie/core/coach";
import type { PlayerGame } from "@wordie/play";
import type { Palette } from "../../../ui/palette.ts";

/** How one kind of game reads line by line, and as JSON. */
export interface Transcript<Own extends View = View> {
  /** Whether stdout holds a set script and no more: no welcome, and all else on stderr. */
  isScripted: boolean;
  introduction(view: Own, shown: PlayerGame): string[];
  /** The game so far, where the introduction does not give it. */
  rows(view: Own, palette: Palette): string[];
  reply(view: Own, palette: Palette): string[];
  refusal(view: Own, message: string): string;
  /** The lines that lead up to the prompt, and last the prompt. */
  prompt(view: Own): string[];
  beforeEnd: string[];
  startFields(view: Own): object;
  guessFields(view: Own, turn: number): object;
  letterFields(advice: Advice): object;
}
