import { addDays, type Day } from "../days.ts";
import { groupsOf } from "../group-by.ts";
import { byText } from "../records/summary.ts";
import { type Outcome, type ResultStats, resultStatsOf } from "../results/statistics.ts";
import type { LeagueGame } from "./games.ts";

/** Of the puzzles that both played, those that a player did better, worse and as well in. */
interface Rivalry {
  name: string;
  wins: number;
  losses: number;
  draws: number;
}

/** The coach's word on a game, or its mean over a player's games. A chat has none. */
interface Graded {
  /** Out of 100. */
  skill?: number | undefined;
  /** In guesses: below zero where the colours were kind. */
  luck?: number | undefined;
}

export interface LeaguePlayer extends ResultStats, Graded {
  name: string;
  /** Guesses in a game, with a loss as the period's `loss`. It decides the order. */
  score: number;
  /** False with under a quarter of the games of whoever played most. Such players come last. */
  regular: boolean;
  against: Rivalry[];
}

export interface Period {
  game: LeagueGame;
  from: Day;
  /** The last day with a result, which current streaks are counted up to. */
  to: Day;
  /** The guesses that a loss counts as. */
  loss: number;
  players: LeaguePlayer[];
}

/** How one player did at one day's puzzle, wherever that was learnt. */
export interface LeagueResult extends Outcome, Graded {
  name: string;
  game: LeagueGame;
}

/** The results that count for one game, oldest first. */
export interface League {
  game: LeagueGame;
  loss: number;
  results: LeagueResult[];
  /** Where results are still coming in, the day that streaks are counted up to in place of the last. */
  today?: Day | undefined;
}

export type Span = "month" | "week" | "day";

const USUAL_LOSS = 7;
/** Pairs grow as the square of the players, and a group may have a thousand. */
const MOST_RIVALS = 30;

function rivalry(own: Map<Day, number>, name: string, theirs: Map<Day, number>): Rivalry {
  const record = { name, wins: 0, losses: 0, draws: 0 };
  for (const [day, cost] of own) {
    const other = theirs.get(day);
    if (other !== undefined) record[cost < other ? "wins" : cost > other ? "losses" : "draws"]++;
  }
  return record;
}

function meansOf(games: readonly Graded[]): Graded {
  const means: Graded = {};
  for (const figure of ["skill", "luck"] as const) {
    const known = games.flatMap((game) => game[figure] ?? []);
    if (known.length > 0) means[figure] = known.reduce((a, b) => a + b) / known.length;
  }
  return means;
}

export function tableOf({ game, loss, results, today }: League): Period {
  const costOf = ({ won, turns }: Outcome) => (won ? turns : loss);
  const [from, to] = [results[0]?.day ?? "", results.at(-1)?.day ?? ""];
  const busiest = [...groupsOf(results, ({ name }) => name)].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || byText(a, b),
  );
  const costs = new Map(
    busiest
      .slice(0, MOST_RIVALS)
      .map(([name, games]) => [name, new Map(games.map((game) => [game.day, costOf(game)]))]),
  );
  const players = busiest
    .map(([name, games]) => ({
      name,
      ...resultStatsOf(games, today ?? to),
      ...meansOf(games),
      score: games.reduce((total, game) => total + costOf(game), 0) / games.length,
      regular: games.length * 4 >= (busiest[0]?.[1].length ?? 0),
    }))
    .sort((a, b) => Number(b.regular) - Number(a.regular) || a.score - b.score);
  function against(name: string): Rivalry[] {
    const own = costs.get(name);
    if (!own) return [];
    return players
      .flatMap((other) => {
        const theirs = costs.get(other.name);
        return theirs && theirs !== own ? rivalry(own, other.name, theirs) : [];
      })
      .filter(({ wins, losses, draws }) => wins + losses + draws > 0);
  }
  const ranked = players.map((one) => ({ ...one, against: against(one.name) }));
  return { game, from, to, loss, players: ranked };
}

/** The games that have results: the Times' Wordle, and then the most played. */
export function gamesIn(results: readonly LeagueResult[]): LeagueGame[] {
  return [...groupsOf(results, ({ game }) => game)]
    .sort(([a, ofA], [b, ofB]) => +(b === "wordle") - +(a === "wordle") || ofB.length - ofA.length)
    .map(([game]) => game);
}

/** What a player gave first for a day counts. A later result may be another's. */
export function leagueOf(all: readonly LeagueResult[], game: LeagueGame): League {
  const own = all.filter((result) => result.game === game);
  const results = Array.from(
    groupsOf(own, ({ day, name }) => day + name).values(),
    ([first]) => first as LeagueResult,
  ).sort((a, b) => byText(a.day, b.day));
  // Durdle has no limit, and giving up must not beat a long win.
  const loss = results.reduce(
    (most, { won, turns }) => (won ? Math.max(most, turns + 1) : most),
    USUAL_LOSS,
  );
  return { game, loss, results };
}

/** Names the month that a day is in as `YYYY-MM`, and its week by the Monday. */
export function spanOf(span: Span, day: Day): string {
  if (span === "week") return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
  return span === "month" ? day.slice(0, 7) : day;
}

/** The league of each month, week or day that has results, the latest first. */
export function periodsOf(league: League, span: Span): Map<string, League> {
  const groups = [...groupsOf(league.results, ({ day }) => spanOf(span, day))].reverse();
  const { today } = league;
  return new Map(
    groups.map(([name, results]) => {
      const isOver = today === undefined || spanOf(span, today) > name;
      return [name, { ...league, results, today: isOver ? undefined : today }];
    }),
  );
}
