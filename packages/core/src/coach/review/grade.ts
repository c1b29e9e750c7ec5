import type { PlayedGame } from "../../rules/game.ts";
import type { MissedClue } from "../../rules/hard-mode.ts";
import type { Group } from "../puzzle/candidates.ts";
import type { Proof } from "../search/position-search.ts";
import type { Reason } from "./reasons.ts";

/** A figure for the guess that was played, and for the best one. */
export interface Compared {
  played: number;
  best: number;
}

/** How the guess and the advice would each have divided one board's words. */
interface Splits {
  /** From 0: the unsolved board with the most words. */
  board: number;
  played: Group[];
  advised: Group[];
}

export interface ReviewedTurn {
  guess: string;
  /** One per board, null once it is solved. In Hangman, the word as it then stood. */
  marks: (string | null)[];
  /** The words that fitted, summed over the unsolved boards. */
  before: number;
  after: number;
  /** The words that fitted before the guess, board after board. */
  left: string[];
  /** What the coach would have told the player to play: a familiar word. */
  advice: string;
  /** The best found with any word allowed, or the guess itself if it was as good. */
  best: string;
  /** The chance of winning; in Hangman, of a hit. Null with several boards open. */
  chance: Compared | null;
  /** The guesses still expected, this one included. Null in Hangman, or with no way to win. */
  expected: Compared | null;
  /** From 0 to 100, for the choice alone, against the advice. */
  grade: number;
  /**
   * Whether no choice was left: the secret was certain and was played, or the last turn went to a
   * word as likely as any. Such a turn does not count.
   */
  forced: boolean;
  /** From 0 to 1: the share of replies that would have left more words. Null where none had a say. */
  luck: number | null;
  /** A clue that ruled this guess out as the secret, such as "Guess must contain R". */
  ignored: string | null;
  /** The rule of hard or strict mode that the guess broke. */
  illegal: string | null;
  /** The same two as codes, to be put into any language. */
  ignoredClue: MissedClue | null;
  illegalClue: MissedClue | null;
  /** Whether both figures are exact, rather than the best found in the time. */
  proven: boolean;
  /** Whether its grade is part of the game's: it is neither the opening nor forced. */
  counts: boolean;
  /** What it cost against the advice, in guesses, a lost game included. */
  regret: number;
  why: Reason;
  /** How sure the advice is. */
  proof: Proof;
  /** How many of `left` belong to each board; null for a solved one. */
  fits: (number | null)[];
  /** Under odds, the chance of each of `left`. */
  chances: number[] | null;
  splits: Splits | null;
  /** In Hangman, the letter that a free hint then ruled out. */
  hint: string | null;
}

/** From this grade up, a guess is as good as a person can be asked to find. */
export const GOOD_GRADE = 80;

/**
 * A guess's grade from the share of a turn that it wasted. Real players mostly waste under a third
 * of one, so the curve is steepest there: a tenth scores 81, a third 44 and a half 25.
 */
export function gradeOf(wasted: number): number {
  return Math.floor(100 * (1 - Math.min(1, Math.max(0, wasted))) ** 2 + 1e-9);
}

/** Each reply has its chance, and a figure that is higher the worse it is for the player. */
export function luckOf(replies: readonly { share: number; harm: number }[], harm: number): number {
  return replies.reduce(
    (sum, other) => sum + (other.share * (Math.sign(other.harm - harm) + 1)) / 2,
    0,
  );
}

export function meanOf(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** A game's graded turns, and the advice at any point of another game on the same secrets. */
export interface Reviewer {
  turns: ReviewedTurn[];
  adviceFor(game: PlayedGame): string | null;
}
