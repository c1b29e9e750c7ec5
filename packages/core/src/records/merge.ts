import type { Game } from "../game.ts";
import { statusOf } from "../view.ts";
import { writeGame } from "./file.ts";
import { byStart } from "./summary.ts";

/** Of two copies of a game: the finished one, then the longer, then by text. */
export function betterCopy(a: Game, b: Game): Game {
  const finished = (game: Game) => Number(statusOf(game) !== "playing");
  const lead = finished(a) - finished(b) || a.moves.length - b.moves.length;
  if (lead !== 0) return lead > 0 ? a : b;
  return writeGame(a) <= writeGame(b) ? a : b;
}

/** A union by id, oldest first. Neither order nor repetition changes the result. */
export function mergeGames(...collections: Iterable<Game>[]): Game[] {
  const byId = new Map<string, Game>();
  for (const collection of collections) {
    for (const game of collection) {
      const other = byId.get(game.id);
      byId.set(game.id, other ? betterCopy(other, game) : game);
    }
  }
  return [...byId.values()].sort(byStart);
}

/** Whether `next` only adds moves to what is stored, so that saving it loses nobody's move. */
export function continues(next: Game, stored: Game): boolean {
  const shared = { ...next, moves: next.moves.slice(0, stored.moves.length) };
  // A move may change the time and the evil host's stand-in, and nothing else.
  const { playedAt, secrets } = stored;
  return writeGame({ ...shared, playedAt, secrets }) === writeGame(stored);
}
