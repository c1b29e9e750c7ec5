/** What hard and strict mode ask of a guess. */
import { type Coded, coded } from "../error.ts";
import { countOf, type Row, type Rule, score } from "./score.ts";
import type { WordRules } from "./word-game.ts";

/** A clue that a word goes against. */
export type MissedClue = Coded<
  "mustBeAt" | "mustNotBeAt" | "mustContain" | "mustContainOnly" | "mustNotContain"
>;

/** What hard mode asks of the next guess. */
export interface Demands {
  /** The letter that must stand at each place, by index. */
  greens: ReadonlyMap<number, string>;
  /** The fewest copies needed of each letter. */
  copies: ReadonlyMap<string, number>;
}

export function demandsOf(rows: readonly Row[], rule: Rule): Demands {
  const greens = new Map<number, string>();
  const copies = new Map<string, number>();
  for (const { guess, marks } of rows) {
    const shown = [...guess].filter((_, i) => marks[i] !== "B").join("");
    [...guess].forEach((letter, i) => {
      if (marks[i] === "G") greens.set(i, letter);
    });
    for (const letter of shown) {
      const needed = rule === "durdle" ? 1 : countOf(shown, letter);
      copies.set(letter, Math.max(needed, copies.get(letter) ?? 0));
    }
  }
  return { greens, copies };
}

/** Names the first demand that a guess misses, or nothing if hard mode allows it. */
export function missedDemand(guess: string, { greens, copies }: Demands): MissedClue | undefined {
  for (let i = 0; i < guess.length; i++) {
    const green = greens.get(i);
    if (green && guess[i] !== green) {
      return coded("mustBeAt", { place: i + 1, letter: green.toUpperCase() });
    }
  }
  for (const [letter, needed] of copies) {
    if (countOf(guess, letter) < needed) {
      return coded("mustContain", { count: needed, letter: letter.toUpperCase() });
    }
  }
  return undefined;
}

/** With hard mode's demands met, a word can only clash with a row in these two ways. */
function clash(word: string, { guess, marks }: Row, rule: Rule): MissedClue | undefined {
  const expected = score(guess, word, rule);
  for (let i = 0; i < guess.length; i++) {
    if (expected[i] === marks[i]) continue;
    const letter = guess.charAt(i);
    const name = letter.toUpperCase();
    const shown = countOf([...guess].filter((_, j) => marks[j] !== "B").join(""), letter);
    if (shown === 0) return coded("mustNotContain", { letter: name });
    const place = [...guess].findIndex((l, j) => l === letter && word[j] === l && marks[j] !== "G");
    if (place >= 0) return coded("mustNotBeAt", { place: place + 1, letter: name });
    return coded("mustContainOnly", { count: shown, letter: name });
  }
  return undefined;
}

/** Names a clue that shows a word cannot be the secret, or nothing if it fits every row. */
export function ignoredClue(
  word: string,
  rows: readonly Row[],
  rule: Rule,
): MissedClue | undefined {
  return (
    missedDemand(word, demandsOf(rows, rule)) ??
    rows.map((row) => clash(word, row, rule)).find(Boolean)
  );
}

/** Why hard or strict mode forbids a guess after these rows, if it does. */
export function brokenMode(
  guess: string,
  rows: readonly Row[],
  { rule, hard, strict }: Pick<WordRules, "rule" | "hard" | "strict">,
): MissedClue | undefined {
  if (strict) return ignoredClue(guess, rows, rule);
  return hard ? missedDemand(guess, demandsOf(rows, rule)) : undefined;
}

/** Whether each guess met the demands of the rows before it. */
export function keepsHardMode(rows: readonly Row[], rule: Rule): boolean {
  return rows.every(({ guess }, i) => !missedDemand(guess, demandsOf(rows.slice(0, i), rule)));
}
