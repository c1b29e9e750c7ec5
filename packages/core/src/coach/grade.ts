import type { MissedClue } from "../games/words/hard-mode.ts";

/** A figure for the guess that was played, and for the best one. */
export interface Compared {
  played: number;
  best: number;
}

export interface ReviewedTurn<Clue = string> {
  guess: string;
  /** One per board, null once it is solved. In Hangman, the word as it then stood. */
  marks: (string | null)[];
  /** The words that fitted, summed over the unsolved boards. */
  before: number;
  after: number;
  best: string;
  /** The chance of winning; in Hangman, of a hit. Null with several boards open. */
  chance: Compared | null;
  /** The guesses still expected, this one included. Null in Hangman, or with no way to win. */
  expected: Compared | null;
  /** From 0 to 100, for the choice alone. */
  grade: number;
  /** From 0 to 1: the share of replies that would have left more words. Null with one word left. */
  luck: number | null;
  /** A clue that ruled this guess out as the secret, such as "Guess must contain R". */
  ignored: Clue | null;
  /** Whether both figures are exact, rather than the best found in the time. */
  proven: boolean;
}

/** A reviewed turn whose clue is in no language yet. */
export type GradedTurn = ReviewedTurn<MissedClue>;

/** A guess that keeps every chance of winning gets at least this; any other gets less. */
const SAFE_GRADE = 60;

/** Winning chances come first; then wasting a whole guess costs all the rest. */
export function gradeOf(chance: Compared | null, expected: Compared | null): number {
  if (chance && chance.played < chance.best) {
    return Math.floor(((SAFE_GRADE - 1) * chance.played) / chance.best);
  }
  const cost = expected ? Math.min(1, expected.played - expected.best) : 0;
  return 100 - Math.max(0, Math.ceil(cost * (100 - SAFE_GRADE) - 1e-9));
}

/** `left` has, for each word that fitted, how many words its reply would have left. */
export function luckOf(left: readonly number[], actual: number): number | null {
  if (left.length < 2) return null;
  const score = left.reduce((sum, n) => sum + (Math.sign(n - actual) + 1) / 2, 0);
  return score / left.length;
}

export function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}
