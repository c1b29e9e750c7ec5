import type { Mark, Row } from "@wordie/core";

/** Rows as the text that `readPuzzle` reads. */
export function writeRows(rows: readonly Row[]): string {
  return rows.map(({ guess, marks }) => `${guess}:${marks}`).join(" ");
}

/** Colours to start a new row with, carried down from the rows above to save taps. */
function carriedMarks(guess: string, above: readonly Row[]): string {
  const marks = Array.from(guess, (letter, place): Mark => {
    return above.some((row) => row.guess[place] === letter && row.marks[place] === "G") ? "G" : "B";
  });
  for (const [place, letter] of [...guess].entries()) {
    const found = above.some((row) =>
      [...row.guess].some((l, i) => l === letter && row.marks[i] !== "B"),
    );
    const shown = marks.some((mark, i) => guess[i] === letter && mark !== "B");
    if (found && !shown) marks[place] = "Y";
  }
  return marks.join("");
}

/** Typed text as rows. Bare words get colours to be tapped; anything else is left to core. */
export function withMarks(text: string, above: readonly Row[]): string {
  const pieces = text.split(/[\s,;]+/).filter(Boolean);
  const bare = (piece: string) => /^[a-z]{1,30}$/i.test(piece) && !/^[byg]+$/i.test(piece);
  if (!pieces.every(bare)) return text;
  return writeRows(
    pieces.map((guess) => ({ guess, marks: carriedMarks(guess.toLowerCase(), above) })),
  );
}
