import type { WordRules } from "@wordie/core";
import type { Account, CostlyHabit, Insights, Trend } from "@wordie/core/coach";
import { nameOfLanguage } from "@wordie/core/rules";
import { insightsText } from "../generated/common/areas.js";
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
  return insightsText(t).variant({ rule, length, language: name ?? "none" });
}

export function headlinesOf(t: Translator, { average, skill }: Insights) {
  return [
    {
      name: insightsText(t).average(),
      value: fixed(t, average, 2),
      note: insightsText(t).averageNote(),
    },
    { name: insightsText(t).skill(), value: fixed(t, skill, 0), note: insightsText(t).skillNote() },
  ];
}

export function describeScope(
  t: Translator,
  { played, graded, waiting }: Insights & { waiting: number },
): string {
  const count = played - graded - waiting;
  return sentences(
    insightsText(t).scope({ played, graded }),
    count > 0 && insightsText(t).noLetters({ count }),
  );
}

export function describeChange(t: Translator, { change }: Trend): string {
  if (!change) return insightsText(t).trend.tooFew();
  const { games, from, to, verdict } = change;
  return insightsText(t).trend[verdict]({ games, from: Math.round(from), to: Math.round(to) });
}

export function trendTable(t: Translator, { by, periods }: Trend): InsightsTable {
  const parts = {
    day: by === "week" ? "numeric" : undefined,
    month: "short",
    year: "numeric",
  } as const;
  return {
    heads: [
      insightsText(t).trend.period({ by }),
      insightsText(t).trend.games(),
      insightsText(t).trend.average(),
      insightsText(t).skill(),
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
  return insightsText(t).luck[verdict]({ guesses: describeAverage(t, Math.abs(luck)) });
}

/** Luck takes up the rounding, so that the column adds up as it is shown. */
export function accountRows(t: Translator, { par, opening, choices, taken }: Account): string[][] {
  const rest = [par, opening, choices].reduce(
    (left, part) => left - +part.toFixed(2),
    +taken.toFixed(2),
  );
  return [
    [insightsText(t).luck.par(), fixed(t, par, 2)],
    [insightsText(t).luck.opening(), signed(t, opening)],
    [insightsText(t).luck.choices(), signed(t, choices)],
    [insightsText(t).luck.luck(), signed(t, rest)],
    [insightsText(t).luck.taken(), fixed(t, taken, 2)],
  ];
}

export function openersTable(t: Translator, { openers }: Insights): InsightsTable {
  const { opener, left, cost } = insightsText(t).openers;
  return {
    heads: [
      opener(),
      insightsText(t).trend.games(),
      insightsText(t).trend.average(),
      left(),
      cost(),
    ],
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
    ? insightsText(t).openers.best({ guess: upper(best.guess), left: Math.round(best.left) })
    : "";
}

export function describeHabit(
  t: Translator,
  { habit, turns, games, cost, perGame, example }: CostlyHabit,
) {
  const each = perGame < 0.005 ? "little" : describeAverage(t, perGame);
  const total = describeAverage(t, Number(cost.toFixed(1)));
  return {
    name: insightsText(t).habit[habit](),
    cost: insightsText(t).habits.cost({ total, turns, games, each }),
    example: insightsText(t).habits.example({
      day: spellDay(t, example.day),
      turn: example.turn,
      guess: upper(example.guess),
      advice: upper(example.advice),
      cost: describeAverage(t, example.cost),
    }),
  };
}
