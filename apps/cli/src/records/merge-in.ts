import { join } from "node:path";
import { betterCopy, type Game, mergeGames, writeGame } from "@wordie/core";
import { plural } from "@wordie/core/wording";
import { Failure } from "../failure.ts";
import { readCatalog } from "./catalog.ts";
import { explain, stampOf } from "./disk.ts";
import type { Places } from "./places.ts";
import { flushFolder, replaceFile } from "./replace.ts";
import { keyOf } from "./save.ts";
import { readStored } from "./stored.ts";

type Outcome = "added" | "updated" | "unchanged";

/** A file that cannot be read, or holds other games, stays; the game goes in a copy beside it. */
function mergeOne(places: Places, game: Game, copy = 0): Outcome {
  const path = join(places.games, `${game.id}${copy ? `.${copy}` : ""}.json`);
  const stamp = stampOf(path);
  const { games, problem } = stamp ? readStored(path) : { games: [], problem: undefined };
  if (problem || games.some(({ id }) => id !== game.id)) return mergeOne(places, game, copy + 1);
  const text = writeGame(game);
  const [stored] = games;
  if (stored && writeGame(betterCopy(stored, game)) === writeGame(stored)) return "unchanged";
  const allowed = () => stampOf(path) === stamp;
  if (!replaceFile(path, `${text}\n`, { allowed, key: keyOf(game), flush: "text" })) {
    return mergeOne(places, game, copy);
  }
  return stored ? "updated" : "added";
}

/** Adds games to the saved ones. Of two copies of a game, the better is kept. */
export function mergeIn(places: Places, games: readonly Game[]): Record<Outcome, number> {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  try {
    for (const game of mergeGames(games)) counts[mergeOne(places, game)]++;
    flushFolder(places.games);
  } catch (error) {
    const kept = plural(counts.added + counts.updated, "game");
    throw new Failure(
      "cannot-save",
      `Cannot write in ${places.games}: ${explain(error)}. Imported ${kept} before that; import the file again for the rest.`,
    );
  }
  // Now, rather than at the start of the next game.
  readCatalog(places);
  return counts;
}
