import type { HangmanView } from "@wordie/core";

const BUNCH = [
  "   () () ()    ",
  "() () () () () ",
  "   \\  |  /     ",
  "     \\|/ (o.o) ",
  "      *---|\\   ",
  "         / \\   ",
  "━━━━━━━━━━━━━━ ",
];

/** How many must be left for each character above to be there. */
const HELD_WITH = ["   66 44 55    ", "88 33 11 22 77 ", "   3  1  2     ", "     312       "];

/** The gentle picture: each miss lets one of eight balloons go. */
export function balloons(left: number, status: HangmanView["status"]): string[] {
  return BUNCH.map((line, row) =>
    Array.from(status === "won" ? line.replace("o.o", "^.^") : line, (character, column) =>
      Number(HELD_WITH[row]?.[column] ?? 0) <= left ? character : " ",
    ).join(""),
  );
}
