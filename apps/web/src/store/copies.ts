import { continues, type Game } from "@wordie/core";
import { BRANCH, dealOf, openGame, sharedPuzzleOf } from "@wordie/core/internal";
import { describe, siteStoreText } from "@wordie/messages";
import type { Decide, Found } from "@wordie/play";
import type { Writing } from "./database.ts";
import { keepSummary } from "./summaries.ts";

interface Games {
  getAllKeys(range: IDBKeyRange): Promise<string[]>;
  getAll(range: IDBKeyRange): Promise<unknown[]>;
}

export function foundIn(values: readonly unknown[]): Found {
  const reads = values.map(openGame);
  return {
    games: reads.flatMap((read) => (read.ok ? read.game : [])),
    problems: reads.flatMap((read) =>
      read.ok ? [] : siteStoreText.cannotOpen({ why: describe(read.why) }),
    ),
  };
}

/** What is stored under a deal's id and the keys that branch from it, by key. */
export async function recordsOf(deal: string, games: Games): Promise<Map<string, unknown>> {
  const range = IDBKeyRange.bound(deal, `${deal}${BRANCH}\uffff`);
  const [keys, values] = await Promise.all([games.getAllKeys(range), games.getAll(range)]);
  const records = keys.map((key, i): [string, unknown] => [key, values[i]]);
  return new Map(records.filter(([key]) => dealOf(key) === deal));
}

async function othersOfDaily(game: Game, transaction: Writing): Promise<Found> {
  if (game.source.kind !== "daily") return foundIn([]);
  const dailies = transaction.objectStore("games").index("daily");
  const { games } = foundIn(await dailies.getAll([game.rules.game, game.source.day]));
  const puzzle = sharedPuzzleOf(game);
  return { games: games.filter((other) => sharedPuzzleOf(other) === puzzle), problems: [] };
}

/** A game goes over its own earlier self, and beside anything else, such as a damaged record. */
function keyFor(game: Game, records: ReadonlyMap<string, unknown>): string {
  for (const [key, value] of records) {
    const read = openGame(value);
    if (read.ok && continues(game, read.game)) return key;
  }
  let key = game.id;
  for (let n = 1; records.has(key); n++) key = `${game.id}${BRANCH}${n}`;
  return key;
}

/** Writes what `decide` makes of a game. `alone`, a new daily is shown the others of its day. */
export async function write(game: Game, decide: Decide, transaction: Writing, alone: boolean) {
  const records = await recordsOf(dealOf(game.id), transaction.objectStore("games"));
  const isNew = records.size === 0;
  const stored =
    isNew && alone ? await othersOfDaily(game, transaction) : foundIn([...records.values()]);
  const next = decide(game, stored);
  if (!next) return undefined;
  const key = keyFor(next, records);
  const [summary] = await Promise.all([
    keepSummary(next, key, transaction),
    transaction.objectStore("games").put(next, key),
  ]);
  return { summary, isNew };
}
