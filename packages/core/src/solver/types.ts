import type { Alphabet } from "../rules/alphabet.ts";
import type { Row, Rule } from "../rules/score.ts";

/** A game in progress, as the player sees it. */
export interface Position {
  /** The secrets that fit the rows: distinct, of one length, commonest first. */
  candidates: readonly string[];
  /**
   * How likely each candidate is, as whole numbers from 1 to 65,535 that add up to 2,000,000 at
   * most. The best plan then wins the most weight, in the least weighted total of guesses.
   */
  weights?: readonly number[] | undefined;
  /** Up to 64 letters; English by default. */
  alphabet?: Alphabet | undefined;
  /** The code of the language whose stored openers are tried first; English by default. */
  language?: string | undefined;
  /** The allowed guesses, commonest first. Candidates are allowed even if absent here. */
  guesses: readonly string[];
  rule: Rule;
  mode: "free" | "hard" | "strict";
  /** The rows already played, which constrain hard and strict guesses. */
  rows: readonly Row[];
  /** At least 1, this guess included; null for no limit. */
  turnsLeft: number | null;
}

/** The true figures of a complete strategy that starts with `guess`. */
export interface Plan {
  guess: string;
  /** How many candidates it solves in the turns left. */
  wins: number;
  /** The guesses still needed, this one included, summed over the candidates it solves. */
  total: number;
  /** The most guesses it needs for any candidate that it solves. */
  worst: number;
  /** Given weights, `wins` and `total` with each candidate counted by its weight. */
  weighed?: { wins: number; total: number };
  /** Whether no strategy has more wins, or as many wins and a smaller total, by weight if given. */
  proven: boolean;
}

interface Progress {
  plan: Plan;
  /** A rough share of the search finished, from 0 to 1. */
  done: number;
}

export interface SearchOptions {
  /** Polled often with a deterministic count of the work done. Absent: run until proven. */
  stop?: (work: number) => boolean;
  /** Called with the first plan, on each improvement, and now and then between. */
  onProgress?: (progress: Progress) => void;
}

/** Calls on one solver share what they learn, so a stopped search can be taken up again. */
export interface Solver {
  /** The best plan. Ties go to a guess that could win, then to the heavier or commoner word. */
  best(options?: SearchOptions): Plan;
  /** The best plan that starts with this word, which need not be in any list. */
  value(guess: string, options?: SearchOptions): Plan;
  /** The most promising legal guesses, by a cheap estimate. */
  shortlist(count: number): string[];
}
