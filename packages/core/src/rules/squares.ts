import type { Mark } from "./score.ts";

/** The squares of a shared result. Orange and blue are the high-contrast colours. */
const MARKS: Record<string, Mark> = {
  "🟩": "G",
  "🟧": "G",
  "🟨": "Y",
  "🟦": "Y",
  "⬛": "B",
  "⬜": "B",
  "◼": "B",
  "◻": "B",
};

/** A pattern for any one of them. */
export const SQUARE = `[${Object.keys(MARKS).join("")}]`;
export const RUN_OF_SQUARES = new RegExp(`${SQUARE}+`, "gu");

export function marksOfSquares(run: string): string {
  return Array.from(run, (square) => MARKS[square]).join("");
}
