import { groupsOf, type WordRules } from "@wordie/core";
import { type FinishedGame, type Insights, insightsOf } from "@wordie/core/coach";
import type { ReviewInput } from "../review/input.ts";
import { reviewInputOf, type StoredGame, variantOf } from "./games.ts";
import { type Grades, isWaiting } from "./grades.ts";

/** How many of each a report shows until all are asked for. */
export const PERIODS_SHOWN = 12;
export const OPENERS_SHOWN = 5;

interface Variant {
  /** Such as `wordle-5` or `durdle-6-es`. */
  name: string;
  rules: WordRules;
  games: number;
}

/** Which games to look at. Without a variant, the one played most. */
export interface Focus {
  variant?: string | undefined;
  where?: FinishedGame["where"] | undefined;
}

export interface InsightsReport extends Insights {
  variant: Variant | null;
  /** All that were played, the commonest first. */
  variants: Variant[];
  /** How many games are still to be graded. */
  waiting: number;
}

function variantsIn(games: readonly StoredGame[]): Variant[] {
  return Array.from(
    groupsOf(games, ({ rules }) => variantOf(rules)),
    ([name, group]) => ({ name, rules: group[0].rules, games: group.length }),
  ).sort((a, b) => b.games - a.games);
}

/** The games in focus, oldest first. */
export function inFocus({ games }: Grades, { variant, where }: Focus): StoredGame[] {
  const placed = games.filter((stored) => !where || stored.where === where);
  const name = variant ?? variantsIn(placed)[0]?.name;
  return placed.filter(({ rules }) => variantOf(rules) === name);
}

/** From the grades that there are so far. */
export function reportOf(grades: Grades, focus: Focus = {}): InsightsReport {
  const games = inFocus(grades, focus);
  return {
    variant: variantsIn(games)[0] ?? null,
    variants: variantsIn(grades.games),
    waiting: games.filter(isWaiting).length,
    ...insightsOf(games),
  };
}

/** The game that a habit's example names. */
export function exampleIn(grades: Grades, id: string): ReviewInput {
  return reviewInputOf(
    grades.games.find((stored) => stored.id === id) as StoredGame,
    grades.platform,
  );
}
