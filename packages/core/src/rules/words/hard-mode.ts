import { type Coded, coded } from "../../coded.ts";
import { countOf, type Row, type Rule } from "../score.ts";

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
