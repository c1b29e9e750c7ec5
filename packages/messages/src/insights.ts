import type { WordRules } from "@wordie/core";
import type { Account, CostlyHabit, Insights, Trend } from "@wordie/core/coach";
import { nameOfLanguage } from "@wordie/core/rules";
import { decimal, spellDay } from "./formats.ts";
import { describeAverage, sentences, upper } from "./hints.ts";
import type { Translator } from "./translator.ts";

const fixed = (t: Translator, figure: number | null, places: number) =>
  figure === null ? "-" : decimal(t, figure, places);
const signed = (t: Translator, figure: number) =>
  `${figure <= -0.005 ? "-" : "+"}${decimal(t, Math.abs(figure))}`;

/** Cells as they are shown. The first of each row names it. */
export interface InsightsTable {
  heads: string[];
  rows: string[][];
}

export function describeVariant(t: Translator, { rule, length, language }: WordRules): string {
  const name = language && nameOfLanguage(language.code);
  return t.insights.variant({ rule, length, language: name ?? "none" });
}

export function headlinesOf(t: Translator, { average, skill }: Insights) {
  return [
    { name: t.insights.average(), value: fixed(t, average, 2), note: t.insights.averageNote() },
    { name: t.insights.skill(), value: fixed(t, skill, 0), note: t.insights.skillNote() },
  ];
}

export function describeScope(
  t: Translator,
  { played, graded, waiting }: Insights & { waiting: number },
): string {
  const count = played - graded - waiting;
  return sentences(
    t.insights.scope({ played, graded }),
    count > 0 && t.insights.noLetters({ count }),
  );
}

export function describeChange(t: Translator, { change }: Trend): string {
  if (!change) return t.insights.trend.tooFew();
  const { games, from, to, verdict } = change;
  return t.insights.trend[verdict]({ games, from: Math.round(from), to: Math.round(to) });
}

export function trendTable(t: Translator, { by, periods }: Trend): InsightsTable {
  const parts = {
    day: by === "week" ? "numeric" : undefined,
    month: "short",
    year: "numeric",
  } as const;
  return {
    heads: [
      t.insights.trend.period({ by }),
      t.insights.trend.games(),
      t.insights.trend.average(),
      t.insights.skill(),
    ],
    rows: periods.map(({ start, played, average, skill }) => [
      spellDay(t, start, parts),
      String(played),
      fixed(t, average, 2),
      fixed(t, skill, 0),
    ]),
  };
}

export function describeAccount(t: Translator, { luck, verdict }: Account): string {
  return t.insights.luck[verdict]({ guesses: describeAverage(t, Math.abs(luck)) });
}

/** Luck takes up the rounding, so that the column adds up as it is shown. */
export function accountRows(t: Translator, { par, opening, choices, taken }: Account): string[][] {
  const rest = [par, opening, choices].reduce(
    (left, part) => left - +part.toFixed(2),
    +taken.toFixed(2),
  );
  return [
    [t.insights.luck.par(), fixed(t, par, 2)],
    [t.insights.luck.opening(), signed(t, opening)],
    [t.insights.luck.choices(), signed(t, choices)],
    [t.insights.luck.luck(), signed(t, rest)],
    [t.insights.luck.taken(), fixed(t, taken, 2)],
  ];
}

export function openersTable(t: Translator, { openers }: Insights): InsightsTable {
  const { opener, left, cost } = t.insights.openers;
  return {
    heads: [opener(), t.insights.trend.games(), t.insights.trend.average(), left(), cost()],
    rows: openers.map((one) => [
      upper(one.guess),
      String(one.games),
      fixed(t, one.average, 2),
      fixed(t, one.left, 0),
      signed(t, one.cost),
    ]),
  };
}

export function describeBestOpener(t: Translator, { best }: Insights): string {
  return best
    ? t.insights.openers.best({ guess: upper(best.guess), left: Math.round(best.left) })
    : "";
}

export function describeHabit(
  t: Translator,
  { habit, turns, games, cost, perGame, example }: CostlyHabit,
) {
  const each = perGame < 0.005 ? "little" : describeAverage(t, perGame);
  const total = describeAverage(t, Number(cost.toFixed(1)));
  return {
    name: t.insights.habit[habit](),
    cost: t.insights.habits.cost({ total, turns, games, each }),
    example: t.insights.habits.example({
      day: spellDay(t, example.day),
      turn: example.turn,
      guess: upper(example.guess),
      advice: upper(example.advice),
      cost: describeAverage(t, example.cost),
    }),
  };
}
