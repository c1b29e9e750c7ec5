import { byOutlook, type Choice, type SearchSpace } from "@wordie/core/coach";
import type { Ranking } from "./ranking.ts";
import { outlookIn, type Valued } from "./valuing.ts";

/** How an opening compares with the leaders. */
export interface OpenerStanding {
  best: Choice;
  /** The guesses that it costs on average, and the chance of winning that it gives up. */
  behind: { guesses: number; chance: number };
  /** From 1. An estimate outside the leaders or beside unproven figures; it may not be known yet. */
  place: { number: number; estimated: boolean } | undefined;
}

export function openerStandingOf(
  { strategy, estimate }: Valued,
  { leaders }: Ranking,
  space: SearchSpace,
): OpenerStanding | undefined {
  const others = leaders.filter(({ guess }) => guess !== strategy.guess);
  const listed = leaders.findIndex(({ guess }) => guess === strategy.guess);
  const averageOf = (choice: Choice) => outlookIn(choice, space).expected ?? Infinity;
  // A rough plan may lose a word that a better one would win, which is no reason to overtake it.
  const isAhead = (other: Choice) =>
    byOutlook(other, strategy) <= 0 || (!other.proven && averageOf(other) < averageOf(strategy));
  const ahead = listed >= 0 ? listed : others.filter(isAhead).length;
  if (!leaders[0]) return undefined;
  const best = ahead === 0 ? strategy : leaders[0];
  const [theirs, ours] = [outlookIn(best, space), outlookIn(strategy, space)];
  const behind = {
    guesses: (ours.expected ?? 0) - (theirs.expected ?? 0),
    chance: theirs.chance - ours.chance,
  };
  if (ahead < leaders.length) {
    const estimated = !strategy.proven || leaders.some(({ proven }) => !proven);
    return { best, behind, place: { number: ahead + 1, estimated } };
  }
  const rough = estimate && Math.min(estimate.of, Number(estimate.place.toPrecision(2)));
  return {
    best,
    behind,
    place: rough ? { number: Math.max(rough, ahead + 1), estimated: true } : undefined,
  };
}
