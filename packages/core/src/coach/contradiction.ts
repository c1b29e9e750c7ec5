import { listed } from "../english.ts";
import { WordieError } from "../error.ts";
import { demandsOf } from "../hard-mode.ts";
import { ALPHABET } from "../letters.ts";
import { countOf, fitsRows, type Row, type Rule } from "../score.ts";
import type { Puzzle } from "./puzzle.ts";

/**
 * Whether any string of letters, word or not, gives all these rows. It places the letters that
 * the rows demand and pads with whatever they allow; `fitsRows` has the last word.
 */
function isPossible(rows: readonly Row[], rule: Rule, length: number): boolean {
  const { greens, copies } = demandsOf(rows, rule);
  const capped = (letter: string) =>
    rows.some(({ guess, marks }) => [...guess].some((l, i) => l === letter && marks[i] === "B"));
  const mayStand = (letter: string, i: number) =>
    (greens.get(i) ?? letter) === letter &&
    rows.every(({ guess, marks }) => guess[i] !== letter || marks[i] === "G");
  const padding = [...ALPHABET].filter((letter) => !capped(letter));
  const tried = new Set<string>();
  const complete = (start: string, owed: string): string | undefined => {
    const i = start.length;
    if (owed.length > length - i || tried.has(`${i}${owed}`)) return undefined;
    if (i === length) return start;
    tried.add(`${i}${owed}`);
    for (const letter of new Set([...owed, ...padding])) {
      const word = mayStand(letter, i) && complete(start + letter, owed.replace(letter, ""));
      if (word) return word;
    }
    return undefined;
  };
  const word = complete("", Array.from(copies, ([letter, n]) => letter.repeat(n)).join(""));
  return word !== undefined && fitsRows(word, rows, rule);
}

/** Drops every row that the contradiction survives without. */
function culprits({ rows, rule, length }: Puzzle): Row[] {
  const alone = rows.find((row) => !isPossible([row], rule, length));
  if (alone) return [alone];
  return rows.reduceRight(
    (kept, row) => {
      const without = kept.filter((other) => other !== row);
      return isPossible(without, rule, length) ? kept : without;
    },
    [...rows],
  );
}

/** Says why no word fits: which rows cannot be true, or that the dictionary lacks the word. */
export function contradiction(puzzle: Puzzle, dictionary: readonly string[]): WordieError {
  const { rows, rule, length } = puzzle;
  const name = (row: Row) => `${rows.indexOf(row) + 1} (${row.guess}:${row.marks})`;
  const fail = (message: string) => new WordieError("impossible-rows", message);
  if (isPossible(rows, rule, length)) {
    const rest = (row: Row) => rows.filter((other) => other !== row);
    const suspect = rows.findLast((row) => dictionary.some((w) => fitsRows(w, rest(row), rule)));
    const lead = suspect ? ` Some would without row ${name(suspect)}.` : "";
    return fail(`No word in the dictionary fits these rows.${lead} Check for a mistyped colour.`);
  }
  const guilty = culprits(puzzle);
  const fault =
    guilty.length === 1
      ? `Row ${guilty.map(name)} is impossible: no secret gives those marks.`
      : `Rows ${listed(guilty.map(name))} contradict each other.`;
  const repeats = guilty.some(({ guess }) => [...guess].some((l) => countOf(guess, l) > 1));
  const other = rule === "wordle" ? "Durdle" : "Wordle";
  const orRule = repeats ? `, or whether the puzzle uses the ${other} rule` : "";
  return fail(`${fault} Check for a mistyped colour${orRule}.`);
}
