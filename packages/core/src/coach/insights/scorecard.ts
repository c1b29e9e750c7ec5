import type { Day } from "../../days.ts";
import type { WordRules } from "../../rules/words/schema.ts";
import { boardOf } from "../../rules/words/view.ts";
import { meanLeft } from "../puzzle/groups.ts";
import type { ReviewedTurn } from "../review/grade.ts";
import type { Review } from "../review/review.ts";
import { LOSS_IN_GUESSES } from "../search/choice.ts";
import { type Habit, habitOf, isSlip } from "./habit.ts";

/** A turn that was played poorly. */
export interface Slip {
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
  slips: Slip[];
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
  const slips = turns.flatMap((turn, i) => {
    if (!isSlip(turn)) return [];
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
    slips,
  };
}
