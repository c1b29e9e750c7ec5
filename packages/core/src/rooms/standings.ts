/** A round's points, and the standings that they add up to. */
import { compareGames } from "../deal/rounds.ts";
import type { Game, Move } from "../rules/game.ts";
import { statusOf, turnsUsed } from "../rules/play.ts";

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

/** Best first: by points, then by fewer guesses in all, then by less time. */
export function standingsOf(
  players: readonly { seat: number; name: string }[],
  results: readonly RoundResult[],
): Standing[] {
  const totals = new Map<number, Omit<Standing, "rank">>();
  const names = new Map(players.map(({ seat, name }) => [seat, name]));
  for (const { seat, points, turns, time } of results.flatMap(({ finishes }) => finishes)) {
    const name = names.get(seat);
    if (name === undefined) continue;
    const total = totals.get(seat) ?? { seat, name, points: 0, turns: 0, time: 0 };
    total.points += points;
    total.turns += turns;
    total.time += time;
    totals.set(seat, total);
  }
  const behind = (one: Omit<Standing, "rank">, other: Omit<Standing, "rank">) =>
    other.points - one.points || one.turns - other.turns || one.time - other.time;
  const ranked = [...totals.values()].sort(
    (one, other) => behind(one, other) || one.seat - other.seat,
  );
  return ranked.map((one) => ({
    ...one,
    rank: 1 + ranked.findIndex((other) => behind(one, other) === 0),
  }));
}
