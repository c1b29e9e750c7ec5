import type { Day } from "../../days.ts";
import type { MissedClue } from "../../rules/hard-mode.ts";
import { type Board, boardOf, type WordRules } from "../../rules/word-game.ts";
import { meanLeft } from "../puzzle/candidates.ts";
import { GOOD_GRADE, type ReviewedTurn } from "../review/grade.ts";
import type { Review } from "../review/review.ts";
import { LOSS_IN_GUESSES } from "../search/suggestion.ts";

/** The faults that a player can learn to see. Each is also a theme for drills. */
export const HABITS = ["family", "clue", "grey", "win"] as const;
export type Habit = (typeof HABITS)[number];

/** Whether a turn was a real choice, and was played too poorly to pass. */
function isMistake({ counts, grade }: ReviewedTurn): boolean {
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
 * The first habit that a mistake shows, given the board before it. It has only one, so that the
 * habits' costs add up. A mistake with none is a word that fitted, and split the rest poorly.
 */
export function habitOf(turn: ReviewedTurn, board: Board): Habit | null {
  if (!isMistake(turn)) return null;
  if (turn.why.code === "family") return "family";
  if (TIME_TO_WIN.includes(turn.why.code) && isProbe(turn.ignoredClue)) return "win";
  if (replaysGrey(turn.guess, board)) return "grey";
  return turn.ignored ? "clue" : null;
}

/** A turn that was played poorly. */
export interface Mistake {
  /** From 1. */
  turn: number;
  guess: string;
  advice: string;
  /** In guesses, against the advice. */
  cost: number;
  habit: Habit | null;
}

interface Opening {
  guess: string;
  /** The words that it leaves on average. */
  left: number;
}

/** What insights and practice need of a review: small enough to keep for every game. */
export interface Scorecard {
  grade: number | null;
  /** The guesses that the coach expects to take from the start, a loss included. */
  par: number;
  opening: Opening & { cost: number };
  advised: Opening;
  /** What the guesses after the opening cost, good ones included. */
  wasted: number;
  mistakes: Mistake[];
}

/** A finished word game on one board, played here or elsewhere. */
export interface FinishedGame {
  id: string;
  day: Day;
  where: "here" | "elsewhere";
  rules: WordRules;
  won: boolean;
  turns: number;
  /** A shared grid has neither, and cannot be graded. */
  letters?: { guesses: readonly string[]; secret: string } | undefined;
  card?: Scorecard | undefined;
}

export type GradedGame = FinishedGame & {
  [Key in "letters" | "card"]: NonNullable<FinishedGame[Key]>;
};

export function isGraded<Some extends FinishedGame>(game: Some): game is Some & GradedGame {
  return game.card !== undefined && game.letters !== undefined;
}

/** What a lost game counts as, in the coach's own reckoning. */
export function lossUnder({ turns }: WordRules): number {
  return (turns ?? 0) + LOSS_IN_GUESSES;
}

const rounded = (figure: number) => Number(figure.toFixed(4));

/** From a review whose first guess was the coach's own opener, and was planned to the end. */
export function parOf({ turns, own }: Review): number {
  const { chance, expected } = turns[0] as ReviewedTurn;
  const wins = chance?.played ?? 1;
  return rounded(wins * (expected?.played ?? 0) + (1 - wins) * lossUnder(own.rules as WordRules));
}

/** The review must be of a word game on one board, with at least one guess. */
export function scorecardOf({ turns, grade, secrets, own }: Review, par: number): Scorecard {
  const rules = own.rules as WordRules;
  const guesses = turns.map(({ guess }) => guess);
  const { guess, advice, regret, splits } = turns[0] as ReviewedTurn;
  const mistakes = turns.flatMap((turn, i) => {
    if (!isMistake(turn)) return [];
    const habit = habitOf(turn, boardOf(guesses.slice(0, i), secrets[0] as string, rules.rule));
    return {
      turn: i + 1,
      guess: turn.guess,
      advice: turn.advice,
      cost: rounded(turn.regret),
      habit,
    };
  });
  return {
    grade,
    par,
    opening: { guess, left: rounded(meanLeft(splits?.played ?? [])), cost: rounded(regret) },
    advised: { guess: advice, left: rounded(meanLeft(splits?.advised ?? [])) },
    wasted: rounded(turns.slice(1).reduce((sum, turn) => sum + turn.regret, 0)),
    mistakes,
  };
}
