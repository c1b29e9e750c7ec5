import type { WordRules } from "@wordie/core";
import type { Account, CostlyHabit, Insights, Trend } from "@wordie/core/coach";
import { nameOfLanguage } from "@wordie/core/internal";
import { insightsText as text } from "../generated/index.js";
import { describeAverage, sentences, upper } from "./advice.ts";
import { spellDay } from "./day.ts";
import { decimal } from "./numbers.ts";

const fixed = (figure: number | null, places: number) =>
  figure === null ? "-" : decimal(figure, places);
const signed = (figure: number) => `${figure <= -0.005 ? "-" : "+"}${decimal(Math.abs(figure))}`;

/** Cells as they are shown. The first of each row names it. */
export interface Grid {
  heads: string[];
  rows: string[][];
}

export function describeVariant({ rule, length, language }: WordRules): string {
  const name = language && nameOfLanguage(language.code);
  return text.variant({ rule, length, language: name ?? "none" });
}

export function headlinesOf({ average, skill }: Insights) {
  return [
    { name: text.average(), value: fixed(average, 2), note: text.averageNote() },
    { name: text.skill(), value: fixed(skill, 0), note: text.skillNote() },
  ];
}

export function describeScope({ played, graded, waiting }: Insights & { waiting: number }): string {
  const count = played - graded - waiting;
  return sentences(text.scope({ played, graded }), count > 0 && text.noLetters({ count }));
}

export function describeChange({ change }: Trend): string {
  if (!change) return text.trend.tooFew();
  const { games, from, to, verdict } = change;
  return text.trend[verdict]({ games, from: Math.round(from), to: Math.round(to) });
}

export function trendGrid({ by, periods }: Trend): Grid {
  const parts = {
    day: by === "week" ? "numeric" : undefined,
    month: "short",
    year: "numeric",
  } as const;
  return {
    heads: [text.trend.period({ by }), text.trend.games(), text.trend.average(), text.skill()],
    rows: periods.map(({ start, played, average, skill }) => [
      spellDay(start, parts),
      String(played),
      fixed(average, 2),
      fixed(skill, 0),
    ]),
  };
}

export function describeAccount({ luck, verdict }: Account): string {
  return text.luck[verdict]({ guesses: describeAverage(Math.abs(luck)) });
}

/** Luck takes up the rounding, so that the column adds up as it is shown. */
export function accountRows({ par, opening, choices, taken }: Account): string[][] {
  const rest = [par, opening, choices].reduce(
    (left, part) => left - +part.toFixed(2),
    +taken.toFixed(2),
  );
  return [
    [text.luck.par(), fixed(par, 2)],
    [text.luck.opening(), signed(opening)],
    [text.luck.choices(), signed(choices)],
    [text.luck.luck(), signed(rest)],
    [text.luck.taken(), fixed(taken, 2)],
  ];
}

export function openersGrid({ openers }: Insights): Grid {
  const { opener, left, cost } = text.openers;
  return {
    heads: [opener(), text.trend.games(), text.trend.average(), left(), cost()],
    rows: openers.map((one) => [
      upper(one.guess),
      String(one.games),
      fixed(one.average, 2),
      fixed(one.left, 0),
      signed(one.cost),
    ]),
  };
}

export function describeBestOpener({ best }: Insights): string {
  return best ? text.openers.best({ guess: upper(best.guess), left: Math.round(best.left) }) : "";
}

export function describeHabit({ habit, turns, games, cost, perGame, example }: CostlyHabit) {
  const each = perGame < 0.005 ? "little" : describeAverage(perGame);
  const total = describeAverage(Number(cost.toFixed(1)));
  return {
    name: text.habit[habit](),
    cost: text.habits.cost({ total, turns, games, each }),
    example: text.habits.example({
      day: spellDay(example.day),
      turn: example.turn,
      guess: upper(example.guess),
      advice: upper(example.advice),
      cost: describeAverage(example.cost),
    }),
  };
}
