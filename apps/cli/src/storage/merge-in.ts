import { join } from "node:path";
import { betterCopy, type Game, mergeGames, writeGame } from "@wordie/core";
import { plural } from "@wordie/core/wording";
import { CommandError, causeOf } from "../output/error.ts";
import { readCatalog } from "./catalog.ts";
import { stampOf } from "./disk.ts";
import type { Places } from "./places.ts";
import { flushToDisk, replaceFile } from "./replace.ts";
import { keyOf } from "./save.ts";
import { readStored } from "./stored.ts";

type Outcome = "added" | "updated" | "unchanged";

/** A file that cannot be read, or holds other games, stays; the game goes in a copy beside it. */
function mergeOne(places: Places, game: Game, copy = 0): { outcome: Outcome; path: string } {
  const path = join(places.games, `${game.id}${copy ? `.${copy}` : ""}.json`);
  const stamp = stampOf(path);
  const { games, problem } = stamp ? readStored(path) : { games: [], problem: undefined };
  if (problem || games.some(({ id }) => id !== game.id)) return mergeOne(places, game, copy + 1);
  const text = writeGame(game);
  const [stored] = mergeGames(games);
  if (stored && (writeGame(stored) === text || betterCopy(stored, game) === stored)) {
    return { outcome: "unchanged", path };
  }
  const allowed = () => stampOf(path) === stamp;
  // New files are flushed together at the end, which is ten times as fast and puts nothing at risk.
  const flush = stored !== undefined;
  if (!replaceFile(path, `${text}\n`, { allowed, key: keyOf(game), flush })) {
    return mergeOne(places, game, copy);
  }
  return { outcome: stored ? "updated" : "added", path };
}

/** Adds games to the saved ones. Of two copies of a game, the better is kept. */
export function mergeIn(
  places: Places,
  games: readonly Game[],
  onProgress: (done: number) => void,
): Record<Outcome, number> {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  const unflushed: string[] = [];
  try {
    for (const game of mergeGames(games)) {
      const { outcome, path } = mergeOne(places, game);
      counts[outcome]++;
      onProgress((counts.added + counts.updated + counts.unchanged) / games.length);
      if (outcome === "added") unflushed.push(path);
    }
    for (const path of unflushed) flushToDisk(path, "file");
    flushToDisk(places.games, "folder");
  } catch (error) {
    const kept = plural(counts.added + counts.updated, "game");
    throw new CommandError(
      "cannot-save",
      `Cannot write in ${places.games}: ${causeOf(error)}. Imported ${kept} before that; import the file again for the rest.`,
    );
  }
  // Now, rather than at the start of the next game.
  readCatalog(places);
  return counts;
}
