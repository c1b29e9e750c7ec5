import type { Day } from "../days.ts";
import { averageOf, streakOfDays, type Tally } from "../records/statistics.ts";
import type { Totals } from "./result.ts";

/** How a player's game of one day went. */
export interface Outcome {
  day: Day;
  won: boolean;
  turns: number;
  number?: number | undefined;
  archive?: true | undefined;
}

export interface ResultStats extends Omit<Tally, "winsInARow"> {
  /** Guesses in a won game. Null without a win. */
  average: number | null;
}

type Counts = Pick<Tally, "played" | "won" | "spread">;

const sum = (counts: readonly number[]) => counts.reduce((a, b) => a + b, 0);

function withOutcomes(counts: Counts, outcomes: readonly Outcome[]): Counts {
  const wins = outcomes.filter(({ won }) => won);
  const spread = { ...counts.spread };
  for (const { turns } of wins) spread[turns] = (spread[turns] ?? 0) + 1;
  return { played: counts.played + outcomes.length, won: counts.won + wins.length, spread };
}

/**
 * The fewest games that hold both the totals and the known games of their time. One of those adds
 * to the totals only where they have too few of its score to have counted it.
 */
function overlaid(totals: Totals, known: Counts): Counts {
  const spread = { ...known.spread };
  for (const [i, wins] of totals.spread.entries()) {
    if (wins > 0) spread[i + 1] = Math.max(wins, spread[i + 1] ?? 0);
  }
  const won = Math.max(totals.won, sum(Object.values(spread)));
  const lost = Math.max(totals.played - totals.won, known.played - known.won);
  return { played: won + lost, won, spread };
}

const NONE: Counts = { played: 0, won: 0, spread: {} };

/** A streak is of each day's own puzzle, played on that day. */
function forStreak(outcomes: readonly Outcome[]): Outcome[] {
  const onTime = outcomes.filter(({ archive }) => !archive);
  const numbered = new Set(onTime.flatMap(({ day, number }) => (number === undefined ? [] : day)));
  return onTime.filter(({ day, number }) => number !== undefined || !numbered.has(day));
}

/** The figures of some games, oldest first, and of the totals that may already count some. */
export function resultStatsOf(
  outcomes: readonly Outcome[],
  today: Day,
  totals?: Totals,
): ResultStats {
  const through = totals?.day ?? "";
  const early = outcomes.filter(({ day }) => day <= through);
  const late = outcomes.filter(({ day }) => day > through);
  const counts = withOutcomes(totals ? overlaid(totals, withOutcomes(NONE, early)) : NONE, late);
  const days = forStreak(early);
  const known = streakOfDays(days, through);
  const carried = totals && {
    day: through,
    current: Math.max(totals.streak.current, days.at(-1)?.day === through ? known.current : 0),
    best: Math.max(totals.streak.best, known.best),
  };
  const dayStreak = streakOfDays(forStreak(late), today, carried);
  return { ...counts, average: averageOf(counts.spread), dayStreak };
}
