import {
  betterCopy,
  checkRecordsSize,
  type Game,
  mergeGames,
  readGame,
  readRecords,
  summarize,
  WordieError,
  writeGame,
  writeRecords,
} from "@wordie/core";
import { plural } from "@wordie/core/wording";
import { decodeText } from "@wordie/words";
import { announceChange } from "./changes.ts";
import { briefly, cannotRead, faultOf, type Writing, writing } from "./database.ts";
import { BATCH, describeUnreadable, rebuildDealt } from "./summaries.ts";
import { unsavedGames } from "./unsaved.ts";

/** What happened, then what did not, in sentences. */
export interface Report {
  done?: string;
  problems: string[];
}

/** Every game that can be read, as the file that both apps import. */
export async function exportRecords(): Promise<Report & { text?: string }> {
  const problems: string[] = [];
  const values = await briefly(async (database) => database)
    .then((database) => database.getAll("games"))
    .catch((error) => {
      problems.push(cannotRead(error));
      return [];
    });
  const reads = values.map(readGame);
  const stored = reads.flatMap((read) => (read.ok ? read.game : []));
  problems.push(...describeUnreadable(reads.flatMap((read) => (read.ok ? [] : read.reason))));
  const games = mergeGames(stored, unsavedGames());
  if (games.length === 0) return { problems: [...problems, "There are no games to export yet."] };
  return { text: writeRecords(games), done: `Exported ${plural(games.length, "game")}.`, problems };
}

type Outcome = "added" | "updated" | "known" | "blocked";

async function mergeIn(game: Game, transaction: Writing): Promise<Outcome> {
  const stored = await transaction.objectStore("games").get(game.id);
  if (stored !== undefined) {
    const read = readGame(stored);
    if (!read.ok) return "blocked";
    if (writeGame(betterCopy(read.game, game)) === writeGame(read.game)) return "known";
  }
  await Promise.all([
    transaction.objectStore("games").put(game, game.id),
    transaction.objectStore("summaries").put(summarize(game), game.id),
  ]);
  return stored === undefined ? "added" : "updated";
}

/** In batches, so that a move in another tab never waits long for its turn. */
async function mergeAll(games: readonly Game[], onProgress: (share: number) => void) {
  const counts: Record<Outcome, number> = { added: 0, updated: 0, known: 0, blocked: 0 };
  try {
    const database = await briefly(async (opened) => opened);
    for (let at = 0; at < games.length; at += BATCH) {
      const outcomes = await writing(database, async (transaction) => {
        await transaction.objectStore("notes").delete("dealt");
        return Promise.all(games.slice(at, at + BATCH).map((game) => mergeIn(game, transaction)));
      });
      for (const outcome of outcomes) counts[outcome]++;
      onProgress(Math.min(1, (at + BATCH) / games.length));
    }
    return { counts };
  } catch (error) {
    return { counts, fault: faultOf(error) };
  }
}

async function recordsIn(file: Blob) {
  checkRecordsSize(file.size);
  return readRecords(decodeText(new Uint8Array(await file.arrayBuffer())));
}

/** Merges a file into the records. No stored move is lost, and no game is counted twice. */
export async function importRecords(
  file: Blob,
  onProgress: (share: number) => void,
): Promise<Report> {
  const records = await recordsIn(file).catch((error) =>
    error instanceof WordieError ? error.message : "The file cannot be read. Choose it again.",
  );
  if (typeof records === "string") return { problems: [records] };
  const games = mergeGames(records.games);
  const { counts, fault } = await mergeAll(games, onProgress);
  const { added, updated, known, blocked } = counts;
  if (added + updated > 0) {
    await rebuildDealt();
    announceChange();
  }
  const left = games.length - added - updated - known - blocked;
  const problems = [
    ...records.problems,
    blocked > 0 && `Left out ${plural(blocked, "game")}, as the copy here cannot be read.`,
    fault && `Could not import ${plural(left, "game")}: ${fault}. Keep the file and try again.`,
  ].flatMap((problem) => problem || []);
  const tally = `${added} new, ${updated} updated, ${known} already here`;
  const done = `Imported ${plural(added + updated + known, "game")}: ${tally}.`;
  return { done: fault && left === games.length ? undefined : done, problems };
}
