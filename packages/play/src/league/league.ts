/** The family table, from anyone's results: which game, and which month, week or day of it. */
import { addDays, type Day, isDay, quoted } from "@wordie/core";
import {
  gamesIn,
  type League,
  type LeagueGame,
  type LeagueResult,
  leagueGameNamed,
  leagueOf,
  type Period,
  periodsOf,
  type Span,
  spanOf,
  tableOf,
} from "@wordie/core/league";
import { inputError, leagueText, listed, type Translator } from "@wordie/messages";

const SPANS = ["month", "week", "day"] as const satisfies Span[];

/** A period is named by any day in it, a month also as `YYYY-MM`, and the latest by `true`. */
export type TableChoice = { game?: string | undefined } & {
  [span in Span]?: string | true | undefined;
};

/** The table of one period has that period's name, and the overall one has its months. */
export interface LeagueTable extends Period, Partial<Record<Span, string>> {
  /** Every game that has results. */
  games: LeagueGame[];
  /** The latest first, each as `YYYY-MM`. */
  months?: (Period & { month: string })[];
}

function gameNamed(t: Translator, games: readonly LeagueGame[], name?: string): LeagueGame {
  if (name === undefined) return games[0] ?? "wordle";
  const game = leagueGameNamed(name, games);
  if (game) return game;
  const values = { game: quoted(name), games: listed(t, games, "or") };
  throw inputError("bad-option", leagueText.coded("noSuchGame", values));
}

/** A day of "2025-W31". The first week of a year is that of 4 January. */
function dayOfIsoWeek(text: string): Day | undefined {
  const [, year, week] = /^(\d{4})-?W([0-5]\d)$/i.exec(text) ?? [];
  return year && addDays(`${year}-01-04`, 7 * (Number(week) - 1));
}

function periodNamed(league: League, span: Span, given: string | true): [string, League] {
  const [first = "", last = ""] = [league.results[0]?.day, league.results.at(-1)?.day];
  // For a member in the east, tomorrow may have begun.
  const latest = league.results.findLast(({ day }) => day <= (league.today ?? last))?.day ?? last;
  const text = given === true ? latest : given;
  const day = (span === "week" && dayOfIsoWeek(text)) || text;
  const name = isDay(day) ? spanOf(span, day) : day;
  const period = periodsOf(league, span).get(name);
  if (period) return [name, period];
  const [from, to] = [first.slice(0, 7), last.slice(0, 7)];
  throw inputError(
    "bad-option",
    span === "month"
      ? leagueText.coded("noSuchMonth", { month: quoted(text), first: from, last: to })
      : leagueText.coded("noSuchDay", { span, day: quoted(text), first, last }),
  );
}

/**
 * Games are never mixed. Without a choice: the Times' Wordle or else the most played, overall. Give
 * `today` where results are still coming in, so that a streak ends when a day is missed.
 */
export function leagueTable(
  t: Translator,
  results: readonly LeagueResult[],
  choice: TableChoice = {},
  today?: Day,
): LeagueTable {
  const games = gamesIn(results);
  const league = { ...leagueOf(results, gameNamed(t, games, choice.game)), today };
  const [span, another] = SPANS.filter((one) => choice[one] !== undefined);
  if (another) throw inputError("bad-option", leagueText.coded("onePeriod"));
  if (span) {
    const [name, period] = periodNamed(league, span, choice[span] ?? true);
    return { [span]: name, ...tableOf(period), games };
  }
  const months = Array.from(periodsOf(league, "month"), ([month, period]) => ({
    month,
    ...tableOf(period),
  }));
  return { ...tableOf(league), games, months };
}

/** The names of a game's months, weeks or days that have results, the latest first. */
export function periodNames(results: readonly LeagueResult[], game: LeagueGame, span: Span) {
  return [...periodsOf(leagueOf(results, game), span).keys()];
}
