import { type Coded, coded } from "../../coded.ts";
import { alphabetOf } from "../../rules/alphabet.ts";
import { countOf, fitsRows, type Row } from "../../rules/score.ts";
import { demandsOf } from "../../rules/words/hard-mode.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/**
 * Whether any string of letters, word or not, gives all these rows. It places the letters that
 * the rows demand and pads with whatever they allow; `fitsRows` has the last word.
 */
function isPossible(rows: readonly Row[], puzzle: Puzzle): boolean {
  const { rule, length } = puzzle;
  const { greens, copies } = demandsOf(rows, rule);
  const capped = (letter: string) =>
    rows.some(({ guess, marks }) => [...guess].some((l, i) => l === letter && marks[i] === "B"));
  const mayStand = (letter: string, i: number) =>
    (greens.get(i) ?? letter) === letter &&
    rows.every(({ guess, marks }) => guess[i] !== letter || marks[i] === "G");
  const padding = [...alphabetOf(puzzle)].filter((letter) => !capped(letter));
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
function culprits(puzzle: Puzzle): Row[] {
  const { rows } = puzzle;
  const alone = rows.find((row) => !isPossible([row], puzzle));
  if (alone) return [alone];
  return rows.reduceRight(
    (kept, row) => {
      const without = kept.filter((other) => other !== row);
      return isPossible(without, puzzle) ? kept : without;
    },
    [...rows],
  );
}

/** Says why no word fits: which rows cannot be true, or that the dictionary lacks the word. */
export function contradiction(puzzle: Puzzle, dictionary: readonly string[]): Coded {
  const { rows, rule } = puzzle;
  const name = (row: Row) => `${rows.indexOf(row) + 1} (${row.guess}:${row.marks})`;
  if (isPossible(rows, puzzle)) {
    const rest = (row: Row) => rows.filter((other) => other !== row);
    const suspect = rows.findLast((row) => dictionary.some((w) => fitsRows(w, rest(row), rule)));
    return suspect ? coded("noWordFitsRow", { row: name(suspect) }) : coded("noWordFits");
  }
  const guilty = culprits(puzzle);
  const repeats = guilty.some(({ guess }) => [...guess].some((l) => countOf(guess, l) > 1));
  return coded(guilty.length === 1 ? "rowImpossible" : "rowsContradict", {
    rows: { items: guilty.map(name), joiner: "and" },
    advice: repeats ? coded("checkColoursOrRule", { rule }) : coded("checkColours"),
  });
}
