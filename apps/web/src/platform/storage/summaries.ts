import { dealtSecrets, GAMES, type Game, readGame, type Summary, summarize } from "@wordie/core";
import { dealOf, MODES, type Unreadable } from "@wordie/core/records";
import { siteStorageText } from "@wordie/messages/site";
import type { Catalog } from "@wordie/play/storage";
import {
  BATCH,
  cannotRead,
  type Database,
  inTransaction,
  type WriteTransaction,
  withoutTimeout,
  withTimeout,
} from "./database.ts";

/** Raise it when summaries gain a field, and the stored ones are made again. */
const EDITION = 4;

/** A summary that fails this is made again from its game, so it need only be safe to show. */
function summaryIn(value: unknown): Summary | undefined {
  const { edition, ...summary }: Summary & { edition: unknown } = Object(value);
  const { id, game, mode, status, turns, day, daily, startedAt, playedAt, secrets } = summary;
  const { written = [] } = summary;
  const sound =
    edition === EDITION &&
    GAMES.includes(game) &&
    MODES.includes(mode) &&
    Number.isInteger(turns) &&
    /^\d{4}-\d\d-\d\d$/.test(day) &&
    Array.isArray(secrets) &&
    Array.isArray(written) &&
    [id, status, day, daily ?? "", startedAt, playedAt, ...secrets, ...written].every(
      (text) => typeof text === "string",
    );
  return sound ? summary : undefined;
}

export async function keysOfPuzzle(puzzle: string, transaction: WriteTransaction) {
  const summaries = transaction.objectStore("summaries");
  const [keys, values] = await Promise.all([summaries.getAllKeys(), summaries.getAll()]);
  return keys.filter((_, i) => Object(values[i]).puzzle === puzzle);
}

export async function putSummary(game: Game, key: string, transaction: WriteTransaction) {
  const summary = summarize(game);
  await transaction.objectStore("summaries").put({ ...summary, edition: EDITION }, key);
  return summary;
}

export type Unread = Pick<Unreadable, "reason"> & { key: string };

/** Counts the records that cannot be read, less the damaged ones that have been restored. */
export function problemsOfUnread(unread: readonly Unread[], read: readonly { id: string }[]) {
  const deals = new Set(unread.length > 0 ? read.map(({ id }) => dealOf(id)) : []);
  const lost = unread.filter(({ key, reason }) => reason === "newer" || !deals.has(dealOf(key)));
  return (["damaged", "newer"] as const).flatMap((reason) => {
    const count = lost.filter((record) => record.reason === reason).length;
    return count > 0 ? siteStorageText.coded(reason, { count }) : [];
  });
}

async function summarizeAgain(
  key: string,
  transaction: WriteTransaction,
): Promise<Summary | Unread> {
  const read = readGame(await transaction.objectStore("games").get(key));
  if (!read.ok) return { key, reason: read.reason };
  if (dealOf(read.game.id) !== dealOf(key)) return { key, reason: "damaged" };
  return putSummary(read.game, key, transaction);
}

async function readSummaries(database: Database): Promise<Catalog> {
  const reading = database.transaction(["games", "summaries"]);
  const [games, keys, values] = await Promise.all([
    reading.objectStore("games").getAllKeys(),
    reading.objectStore("summaries").getAllKeys(),
    reading.objectStore("summaries").getAll(),
    reading.done,
  ]);
  const missing = new Set(games);
  const summaries = keys.flatMap((key, i) => {
    const summary = summaryIn(values[i]);
    return summary && missing.delete(key) ? summary : [];
  });
  const unread: Unread[] = [];
  for (const left = [...missing]; left.length > 0; ) {
    const batch = left.splice(0, BATCH);
    const remade = await inTransaction(database, (transaction) =>
      Promise.all(batch.map((key) => summarizeAgain(key, transaction))),
    );
    for (const made of remade) {
      if ("reason" in made) unread.push(made);
      else summaries.push(made);
    }
  }
  return { summaries, problems: problemsOfUnread(unread, summaries) };
}

/** A summary of every game, made again from its record where that is needed. */
export function loadSummaries(): Promise<Catalog> {
  return withoutTimeout(readSummaries).catch((error) => ({
    summaries: [],
    problems: [cannotRead(error)],
  }));
}

/** It is one read, however many games there are, unless the note has to be made again. */
export async function loadDealt(): Promise<string[]> {
  const noted = await withTimeout((database) => database.get("notes", "dealt")).catch(() => "");
  if (typeof noted === "string") return noted.split(" ").filter(Boolean);
  const dealt = dealtSecrets((await loadSummaries()).summaries);
  // If this fails, the only cost is that the next game rebuilds it too.
  await withTimeout((database) => database.put("notes", dealt.join(" "), "dealt")).catch(() => {});
  return dealt;
}

export async function noteDealt(
  secrets: readonly string[],
  transaction: WriteTransaction,
): Promise<void> {
  const notes = transaction.objectStore("notes");
  const dealt = await notes.get("dealt");
  if (typeof dealt === "string") await notes.put([dealt, ...secrets].join(" "), "dealt");
}
