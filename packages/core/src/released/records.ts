import { worded } from "../coded.ts";
import type { Game } from "../game.ts";
import { readExport, writeExport } from "../records/file.ts";
import { betterCopy } from "../records/merge.ts";
import { openGame } from "../records/record.ts";
import { byStart } from "../records/summary.ts";

/** A stored value as a game, or why it cannot be opened. Such a value must not be overwritten. */
export type ReadGame =
  { ok: true; game: Game } | { ok: false; reason: "damaged" | "newer"; message: string };

export function readGame(value: unknown): ReadGame {
  const read = openGame(value);
  return read.ok ? read : { ok: false, reason: read.reason, message: worded(read.why) };
}

export interface Records {
  games: Game[];
  /** What could not be read, in sentences. Empty for a sound file. */
  problems: string[];
}

/** Reads the games of an exported file, or one stored game, keeping all that can be read. */
export function readRecords(text: string): Records {
  const { games, problems } = readExport(text);
  return { games, problems: problems.map((problem) => worded(problem)) };
}

/** The file that both apps export: JSON with a game on each line, so that damage stays local. */
export function writeRecords(games: Iterable<Game>): string {
  return writeExport(games);
}

/** A union by id, oldest first, with the better of two copies. Order and repetition don't matter. */
export function mergeGames(...collections: Iterable<Game>[]): Game[] {
  const byId = new Map<string, Game>();
  for (const game of collections.flatMap((collection) => [...collection])) {
    const other = byId.get(game.id);
    byId.set(game.id, other ? betterCopy(other, game) : game);
  }
  return [...byId.values()].sort(byStart);
}
