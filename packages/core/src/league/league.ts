import type { Day } from "../days.ts";
import { groupsOf } from "../group-by.ts";
import { byText } from "../records/summary.ts";
import { type Outcome, type ResultStats, resultStatsOf } from "../results/statistics.ts";

/** Of the puzzles that both played, those that a player did better, worse and as well in. */
interface Rivalry {
  name: string;
  wins: number;
  losses: number;
  draws: number;
}

export interface LeaguePlayer extends ResultStats {
  name: string;
  /** Guesses in a game, with a loss as seven. It decides the order. */
  score: number;
  /** False with under a quarter of the games of whoever played most. Such players come last. */
  regular: boolean;
  against: Rivalry[];
}

export interface Period {
  from: Day;
  /** The last day with a result, which current streaks are counted up to. */
  to: Day;
  players: LeaguePlayer[];
}

export interface League extends Period {
  /** The latest first, each as `YYYY-MM`. */
  months: (Period & { month: string })[];
}

export type Posted = Outcome & { name: string };

export const LOSS_COUNTS = 7;
/** Pairs grow as the square of the players, and a group may have a thousand. */
const MOST_RIVALS = 30;

const costOf = ({ won, turns }: Outcome) => (won ? turns : LOSS_COUNTS);

function rivalry(own: Map<Day, number>, name: string, theirs: Map<Day, number>): Rivalry {
  const record = { name, wins: 0, losses: 0, draws: 0 };
  for (const [day, cost] of own) {
    const other = theirs.get(day);
    if (other !== undefined) record[cost < other ? "wins" : cost > other ? "losses" : "draws"]++;
  }
  return record;
}

function periodOf(posts: readonly Posted[]): Period {
  const [from, to] = [posts[0]?.day ?? "", posts.at(-1)?.day ?? ""];
  const busiest = [...groupsOf(posts, ({ name }) => name)].sort(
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
      ...resultStatsOf(games, to),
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
  return { from, to, players: players.map((one) => ({ ...one, against: against(one.name) })) };
}

/** What each player posted first for each day, oldest first. A later post may be another's. */
function firstPosts<Post extends Posted>(posts: readonly Post[]): Post[] {
  return Array.from(
    groupsOf(posts, ({ day, name }) => day + name).values(),
    ([first]) => first as Post,
  ).sort((a, b) => byText(a.day, b.day));
}

export function leagueOf(posts: readonly Posted[]): League {
  const counted = firstPosts(posts);
  const months = [...groupsOf(counted, ({ day }) => day.slice(0, 7))];
  return {
    ...periodOf(counted),
    months: months.reverse().map(([month, games]) => ({ month, ...periodOf(games) })),
  };
}
