import { continues, type Game, readGame } from "@wordie/core";
import {
  BRANCH,
  dealOf,
  sharedPuzzleOf,
  type WrittenRecord,
  writeRecord,
} from "@wordie/core/records";
import { siteStorageText } from "@wordie/messages/site";
import type { ChooseRecord, StoredGames } from "@wordie/play/storage";
import type { WriteTransaction } from "./database.ts";
import { keysOfPuzzle, putSummary } from "./summaries.ts";

interface Games {
  getAllKeys(range: IDBKeyRange): Promise<string[]>;
  getAll(range: IDBKeyRange): Promise<unknown[]>;
}

export function gamesIn(values: readonly unknown[]): StoredGames {
  const reads = values.map(readGame);
  return {
    games: reads.flatMap((read) => (read.ok ? read.game : [])),
    problems: reads.flatMap((read) =>
      read.ok ? [] : siteStorageText.coded("cannotOpen", { why: read.coded }),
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

async function othersOfPuzzle(game: Game, transaction: WriteTransaction): Promise<StoredGames> {
  const [puzzle, stored] = [sharedPuzzleOf(game), transaction.objectStore("games")];
  if (!puzzle) return gamesIn([]);
  const { games } = gamesIn(
    game.source.kind === "daily"
      ? await stored.index("daily").getAll([game.rules.game, game.source.day])
      : await Promise.all((await keysOfPuzzle(puzzle, transaction)).map((key) => stored.get(key))),
  );
  return { games: games.filter((other) => sharedPuzzleOf(other) === puzzle), problems: [] };
}

/** A game goes over its own earlier self, and beside anything else, such as a damaged record. */
function keyFor(game: Game, records: ReadonlyMap<string, unknown>): string {
  for (const [key, value] of records) {
    const read = readGame(value);
    if (read.ok && continues(game, read.game)) return key;
  }
  let key = game.id;
  for (let n = 1; records.has(key); n++) key = `${game.id}${BRANCH}${n}`;
  return key;
}

/** Writes what `choose` makes of a game. `alone`, a new game is shown the others of its puzzle. */
export async function write(
  offered: WrittenRecord<Game>,
  choose: ChooseRecord,
  transaction: WriteTransaction,
  alone: boolean,
) {
  const game = offered.record;
  const records = await recordsOf(dealOf(game.id), transaction.objectStore("games"));
  const isNew = records.size === 0;
  const stored =
    isNew && alone ? await othersOfPuzzle(game, transaction) : gamesIn([...records.values()]);
  const next = choose(offered, stored)?.record;
  if (!next) return undefined;
  const key = keyFor(next, records);
  const [summary] = await Promise.all([
    putSummary(next, key, transaction),
    transaction.objectStore("games").put(next, key),
  ]);
  return { summary, isNew };
}

/** Deletes a game with its summary, unless it has been played further. */
export async function remove({ record, text }: WrittenRecord<Game>, transaction: WriteTransaction) {
  for (const [key, value] of await recordsOf(dealOf(record.id), transaction.objectStore("games"))) {
    const read = readGame(value);
    if (!read.ok || writeRecord(read.game).text !== text) continue;
    await transaction.objectStore("games").delete(key);
    await transaction.objectStore("summaries").delete(key);
  }
}
