import { addDays, type Day } from "../../days.ts";
import { groupsOf } from "../../group-by.ts";
import { meanOf } from "../review/grade.ts";
import type { FinishedGame } from "./scorecard.ts";

/** A mean, and how far from it the truth may lie. */
export interface Sample {
  mean: number;
  /** Two standard errors: chance alone goes further about one time in twenty. */
  margin: number;
}

export const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** It takes at least two values. */
export function sampleOf(values: readonly number[]): Sample {
  const mean = sumOf(values) / values.length;
  const variance = sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, margin: 2 * Math.sqrt(variance / values.length) };
}

export interface Averages {
  played: number;
  won: number;
  /** Over the games won. */
  average: number | null;
  /** The mean of the games' grades. */
  skill: number | null;
}

export interface Trend {
  by: "week" | "month";
  /** Those with a game, oldest first. A week starts on its Monday. */
  periods: (Averages & { start: Day })[];
  /** Skill in the latest games against as many before them. Null if there are too few to tell. */
  change: { games: number; from: number; to: number; verdict: "up" | "down" | "steady" } | null;
}

const WEEKS_SHOWN = 12;
const FEWEST_COMPARED = 15;
const MOST_COMPARED = 100;

export function averagesOf(finished: readonly FinishedGame[]): Averages {
  const wins = finished.filter(({ won }) => won);
  return {
    played: finished.length,
    won: wins.length,
    average: meanOf(wins.map(({ turns }) => turns)),
    skill: meanOf(finished.map(({ card }) => card?.grade ?? null)),
  };
}

const mondayOf = (day: Day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
const firstOf = (day: Day) => `${day.slice(0, 7)}-01`;

function changeOf(finished: readonly FinishedGame[]): Trend["change"] {
  const grades = finished.flatMap(({ card }) => card?.grade ?? []);
  const games = Math.min(MOST_COMPARED, Math.floor(grades.length / 2));
  if (games < FEWEST_COMPARED) return null;
  const [from, to] = [sampleOf(grades.slice(-2 * games, -games)), sampleOf(grades.slice(-games))];
  const isSteady = Math.abs(to.mean - from.mean) <= Math.hypot(from.margin, to.margin);
  const verdict = isSteady ? "steady" : to.mean > from.mean ? "up" : "down";
  return { games, from: from.mean, to: to.mean, verdict };
}

/** The games must come oldest first. */
export function trendOf(finished: readonly FinishedGame[]): Trend {
  const [first, last] = [finished[0], finished.at(-1)];
  const isLong = first && last && last.day >= addDays(mondayOf(first.day), 7 * WEEKS_SHOWN);
  const groups = groupsOf(finished, ({ day }) => (isLong ? firstOf(day) : mondayOf(day)));
  return {
    by: isLong ? "month" : "week",
    periods: Array.from(groups, ([start, some]) => ({ start, ...averagesOf(some) })),
    change: changeOf(finished),
  };
}
