import type { MissedClue } from "../../rules/words/hard-mode.ts";
import type { Board } from "../../rules/words/view.ts";
import { GOOD_GRADE, type ReviewedTurn } from "../review/grade.ts";

/** The faults that a player can learn to see. Each is also a theme for drills. */
export const HABITS = ["family", "clue", "grey", "win"] as const;
export type Habit = (typeof HABITS)[number];

/** Whether a turn was a real choice, and was played too poorly to pass. */
export function isSlip({ counts, grade }: ReviewedTurn): boolean {
  return counts && grade < GOOD_GRADE;
}

/** A word that leaves out a green or a yellow was not meant to be the secret. */
export function isProbe(ignored: MissedClue | null | undefined): boolean {
  return ignored?.code === "mustBeAt" || ignored?.code === "mustContain";
}

export function replaysGrey(guess: string, { keys }: Board): boolean {
  return [...guess].some((letter) => keys[letter] === "B");
}

const TIME_TO_WIN = ["noTryForWin", "hadToWin", "missedOnlyWord"];

/**
 * The first habit that a slip shows, given the board before it. It has only one, so that the
 * habits' costs add up. A slip with none is a word that fitted, and split the rest poorly.
 */
export function habitOf(turn: ReviewedTurn, board: Board): Habit | null {
  if (!isSlip(turn)) return null;
  if (turn.why.code === "family") return "family";
  if (TIME_TO_WIN.includes(turn.why.code) && isProbe(turn.ignoredClue)) return "win";
  if (replaysGrey(turn.guess, board)) return "grey";
  return turn.ignored ? "clue" : null;
}
