/** How a guess is marked: Wordle counts copies of a letter, Durdle judges each letter alone. */
export type Rule = "wordle" | "durdle";

/** G: right place. Y: elsewhere in the word. B: neither. */
export type Mark = "G" | "Y" | "B";

/** A guess and its marks, one character per letter, such as `BYBBG`. */
export interface Row {
  guess: string;
  marks: string;
}

/** Marks a guess against a secret of the same length, in any letter case. */
export function score(guess: string, secret: string, rule: Rule = "wordle"): string {
  if (guess.length !== secret.length) {
    throw new RangeError(
      `The guess has ${guess.length} letters and the secret ${secret.length}; they must match.`,
    );
  }
  const played = guess.toLowerCase();
  const hidden = secret.toLowerCase();
  const unused: string[] = [];
  for (let i = 0; i < hidden.length; i++) {
    if (rule === "durdle" || hidden[i] !== played[i]) unused.push(hidden.charAt(i));
  }
  let marks = "";
  for (let i = 0; i < played.length; i++) {
    if (played[i] === hidden[i]) {
      marks += "G";
      continue;
    }
    const copy = unused.indexOf(played.charAt(i));
    marks += copy < 0 ? "B" : "Y";
    if (copy >= 0 && rule === "wordle") unused[copy] = "";
  }
  return marks;
}

/** Marks a guess by the Durdle rule. */
export function durdleMatch(guess: string, target: string): string {
  return score(guess, target, "durdle");
}

/** Whether a word, were it the secret, would have given all these rows. */
export function fitsRows(word: string, rows: readonly Row[], rule: Rule): boolean {
  return rows.every((row) => score(row.guess, word, rule) === row.marks);
}

/** A pattern that every word which fits a row has. It does not count copies of a letter. */
function shapeOf({ guess, marks }: Row): string {
  const letters = guess
    .toLowerCase()
    .split("")
    .map((letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const held = letters.filter((_, i) => marks[i] !== "B");
  const absent = letters.filter((letter) => !held.includes(letter)).join("");
  const places = letters.map((letter, i) => (marks[i] === "G" ? letter : `[^${letter}${absent}]`));
  return `(?=${places.join("")})${held.map((letter) => `(?=.*${letter})`).join("")}`;
}

/** `fitsRows` for a whole dictionary, in which few words have the shape and need scoring. */
export function sieveFor(rows: readonly Row[], rule: Rule): (word: string) => boolean {
  const shape = new RegExp(`^${rows.map(shapeOf).join("")}`);
  return (word) => shape.test(word.toLowerCase()) && fitsRows(word, rows, rule);
}

export function isWin(marks: string): boolean {
  return /^G+$/.test(marks);
}

export function countOf(text: string, character: string): number {
  return text.split(character).length - 1;
}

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
