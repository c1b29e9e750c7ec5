import type { Day } from "../../days.ts";
import { groupsOf } from "../../group-by.ts";
import { byText } from "../../records/summary.ts";
import { meanOf } from "../review/grade.ts";
import {
  type FinishedGame,
  type GradedGame,
  HABITS,
  type Habit,
  isGraded,
  lossUnder,
  type Mistake,
} from "./scorecard.ts";
import { type Averages, averagesOf, sampleOf, sumOf, type Trend, trendOf } from "./trend.ts";

/** With fewer graded games, nothing is said of luck or of habits. */
export const FEWEST_GAMES = 10;
/** Once or twice is not a habit. */
const FEWEST_SLIPS = 3;

/** Guesses a game, a loss included: `taken` is `par + opening + choices + luck`. */
export interface Account {
  games: number;
  taken: number;
  par: number;
  opening: number;
  choices: number;
  /** Below zero where the colours were kind. */
  luck: number;
  verdict: "lucky" | "unlucky" | "even";
}

interface Opener {
  guess: string;
  games: number;
  /** The player's own, over the games won. */
  average: number | null;
  /** The words that it leaves on average. */
  left: number;
  /** In guesses a game, against the coach's opener. */
  cost: number;
}

interface Example extends Omit<Mistake, "habit">, Pick<FinishedGame, "id" | "where"> {
  day: Day;
  secret: string;
}

export interface CostlyHabit {
  habit: Habit;
  turns: number;
  games: number;
  /** In guesses, over all the graded games. */
  cost: number;
  perGame: number;
  /** The turn where it cost most. */
  example: Example;
}

export interface Insights extends Averages {
  graded: number;
  trend: Trend;
  /** Null if there are too few games to tell. */
  luck: Account | null;
  /** The most played first. */
  openers: Opener[];
  /** The opener that the coach advised most often. */
  best: { guess: string; left: number } | null;
  /** The costliest first. Null if there are too few games to tell. */
  habits: CostlyHabit[] | null;
}

const mean = (values: readonly number[]) => meanOf(values) ?? 0;

const takenIn = ({ won, turns, rules }: FinishedGame) => (won ? turns : lossUnder(rules));

/** Each choice moves the guesses expected by its cost. What else moved them was the colours. */
export function luckOf(game: GradedGame): number | undefined {
  const { won, turns, rules, card } = game;
  // A game that was given up did not end by luck.
  if (!won && turns !== rules.turns) return undefined;
  return takenIn(game) - card.par - card.opening.cost - card.wasted;
}

function accountOf(graded: readonly GradedGame[]): Account | null {
  const games = graded.filter((game) => luckOf(game) !== undefined);
  if (games.length < FEWEST_GAMES) return null;
  const luck = sampleOf(games.flatMap((game) => luckOf(game) ?? []));
  return {
    games: games.length,
    taken: mean(games.map(takenIn)),
    par: mean(games.map(({ card }) => card.par)),
    opening: mean(games.map(({ card }) => card.opening.cost)),
    choices: mean(games.map(({ card }) => card.wasted)),
    luck: luck.mean,
    verdict: Math.abs(luck.mean) <= luck.margin ? "even" : luck.mean < 0 ? "lucky" : "unlucky",
  };
}

function openersOf(graded: readonly GradedGame[]): Opener[] {
  return Array.from(
    groupsOf(graded, ({ card }) => card.opening.guess),
    ([guess, games]) => ({
      guess,
      games: games.length,
      average: averagesOf(games).average,
      left: mean(games.map(({ card }) => card.opening.left)),
      cost: mean(games.map(({ card }) => card.opening.cost)),
    }),
  ).sort((a, b) => b.games - a.games || a.cost - b.cost || byText(a.guess, b.guess));
}

function bestOf(graded: readonly GradedGame[]): Insights["best"] {
  const advised = graded.map(({ card }) => card.advised);
  const [most] = [...groupsOf(advised, ({ guess }) => guess).values()].sort(
    (a, b) => b.length - a.length,
  );
  return most ? { guess: most[0].guess, left: mean(most.map(({ left }) => left)) } : null;
}

function habitsOf(graded: readonly GradedGame[]): CostlyHabit[] {
  return HABITS.flatMap((habit) => {
    const examples = graded.flatMap(({ id, where, day, letters: { secret }, card }) =>
      card.mistakes.flatMap(({ habit: shown, ...mistake }) =>
        shown === habit ? { id, where, day, secret, ...mistake } : [],
      ),
    );
    if (examples.length < FEWEST_SLIPS) return [];
    const cost = sumOf(examples.map((example) => example.cost));
    return {
      habit,
      turns: examples.length,
      games: new Set(examples.map(({ id }) => id)).size,
      cost,
      perGame: cost / graded.length,
      example: examples.reduce((worst, next) => (next.cost >= worst.cost ? next : worst)),
    };
  }).sort((a, b) => b.cost - a.cost);
}

/** The games must come oldest first, and be alike enough for an average to mean something. */
export function insightsOf(finished: readonly FinishedGame[]): Insights {
  const graded = finished.filter(isGraded);
  return {
    ...averagesOf(finished),
    graded: graded.length,
    trend: trendOf(finished),
    luck: accountOf(graded),
    openers: openersOf(graded),
    best: bestOf(graded),
    habits: graded.length < FEWEST_GAMES ? null : habitsOf(graded),
  };
}
