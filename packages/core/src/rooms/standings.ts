/** A round's points, and the standings that they add up to. */
import { compareGames } from "../deal/rounds.ts";
import type { Game, Move } from "../rules/game.ts";
import { kindOf, statusOf, turnsUsed } from "../rules/play.ts";
import { ROOM_LIMITS } from "./limits.ts";

/** One player's finished game. */
export interface Finish {
  seat: number;
  moves: readonly Move[];
  won: boolean;
  /** Guesses made; in Hangman, wrong ones. */
  turns: number;
  /** Milliseconds from the round's start. */
  time: number;
  points: number;
}

/** A round that is over, and so holds no more secrets. */
export interface RoundResult {
  /** From 1. */
  number: number;
  /** With no moves. Its `id` is the round's. */
  game: Game;
  /** Best first. */
  finishes: Finish[];
}

export interface Standing extends Pick<Finish, "seat" | "turns" | "time" | "points"> {
  name: string;
  /** From 1. Those who tie in everything share one. */
  rank: number;
}

interface Played {
  seat: number;
  game: Game;
  time: number;
}

/** A win earns a point, and one more for each player whom it beat. */
export function finishesOf(played: readonly Played[]): Finish[] {
  const better = (one: Played, other: Played) =>
    compareGames(one.game, other.game) || other.time - one.time;
  const ranked = played.toSorted((one, other) => better(other, one));
  return ranked.map((one, place) => {
    const { seat, game, time } = one;
    const won = statusOf(game) === "won";
    const beaten = ranked.findIndex((other, at) => at > place && better(one, other) > 0);
    const points = won ? 1 + (beaten < 0 ? 0 : ranked.length - beaten) : 0;
    return { seat, moves: game.moves, won, turns: turnsUsed(game), time, points };
  });
}

/** A loss counts as all the round's turns and time, so that not trying wins no tie. */
function countedIn({ game: { rules }, finishes }: RoundResult): Finish[] {
  const turns = kindOf(rules).limit(rules) ?? ROOM_LIMITS.guesses;
  const time = Math.max(...finishes.map((one) => one.time));
  return finishes.map((one) => (one.won ? one : { ...one, turns, time }));
}

/** Best first: by points, then by fewer guesses in all, then by less time. All with none tie. */
export function standingsOf(
  players: readonly { seat: number; name: string }[],
  results: readonly RoundResult[],
): Standing[] {
  const totals = new Map<number, Omit<Standing, "rank">>();
  const names = new Map(players.map(({ seat, name }) => [seat, name]));
  for (const { seat, points, turns, time } of results.flatMap(countedIn)) {
    const name = names.get(seat);
    if (name === undefined) continue;
    const total = totals.get(seat) ?? { seat, name, points: 0, turns: 0, time: 0 };
    total.points += points;
    total.turns += turns;
    total.time += time;
    totals.set(seat, total);
  }
  const behind = (one: Omit<Standing, "rank">, other: Omit<Standing, "rank">) =>
    other.points - one.points ||
    (one.points > 0 ? one.turns - other.turns || one.time - other.time : 0);
  const ranked = [...totals.values()].sort(
    (one, other) => behind(one, other) || one.seat - other.seat,
  );
  return ranked.map((one) => ({
    ...one,
    rank: 1 + ranked.findIndex((other) => behind(one, other) === 0),
  }));
}
