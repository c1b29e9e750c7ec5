import type { Coded, Game } from "@wordie/core";
import { siteStorageText } from "@wordie/messages/site";
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";

/** Values are `unknown`, since anything may have happened to them since they were written. */
interface Stores extends DBSchema {
  /** The records themselves: by id, or under a longer key where another record has that one. */
  games: { key: string; value: unknown; indexes: { daily: [Game["rules"]["game"], string] } };
  /** A summary of each record, under its key. Rebuilt from `games` where it is missing. */
  summaries: { key: string; value: unknown };
  /** `dealt` is the secrets of the random games as one text. Rebuilt from the summaries if missing. */
  notes: { key: string; value: unknown };
  /** Every record that is not a game played here, under its kind and id. */
  extras: { key: string; value: unknown };
  /** The player's own word files, by `listId`. */
  lists: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;
const RECORD_STORES = ["games", "summaries", "notes", "extras"] as const;
export type WriteTransaction = IDBPTransaction<Stores, typeof RECORD_STORES, "readwrite">;
type UpgradeTransaction = IDBPTransaction<Stores, StoreNames<Stores>[], "versionchange">;

const VERSION = 2;

/** Long jobs write this many games at a time, so that a move in another tab never waits long. */
export const BATCH = 500;

/** Some browsers never answer. A game must not wait for them. */
const TIMEOUT = 4000;

let connection: Promise<Database> | undefined;
let overdue = 0;
/** Whether the upgrade waits for a tab that has an earlier version open and does not close it. */
let isBlocked = false;

function forget(): void {
  connection = undefined;
}

export const keysUnder = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Makes the stores that are missing. It is one transaction, so a failure changes nothing. */
async function upgrade(database: Database, transaction: UpgradeTransaction): Promise<void> {
  const isNew = !database.objectStoreNames.contains("games");
  // Only a daily has `source.day`, so no other game is in this index.
  if (isNew) database.createObjectStore("games").createIndex("daily", ["rules.game", "source.day"]);
  for (const name of ["summaries", "lists", "notes", "extras"] as const) {
    if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
  }
  // Version 1 had the other records among the notes. They move unread, so damaged ones stay whole.
  const [notes, extras] = [transaction.objectStore("notes"), transaction.objectStore("extras")];
  const prefix = "extra:";
  const range = keysUnder(prefix);
  const [keys, values] = await Promise.all([notes.getAllKeys(range), notes.getAll(range)]);
  await Promise.all([
    ...keys.map((key, i) => extras.put(values[i], key.slice(prefix.length))),
    notes.delete(range),
    isNew && notes.put("", "dealt"),
  ]);
}

async function open(): Promise<Database> {
  let upgrading: Promise<unknown> | undefined;
  const database = await openDB<Stores>("wordie", VERSION, {
    upgrade(opened, _from, _to, transaction) {
      isBlocked = false;
      const steps = [upgrade(opened, transaction), transaction.done];
      upgrading = Promise.allSettled(steps).then(() => transaction.error);
    },
    blocked() {
      isBlocked = true;
    },
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  }).catch(async (error) => {
    // Opening says only that it was aborted. The transaction knows why, such as a full disk.
    throw (await upgrading) ?? error;
  });
  return database;
}

function connect(): Promise<Database> {
  connection ??= open().catch((error) => {
    forget();
    throw error;
  });
  return connection;
}

/** iOS cuts the connection of a tab in the background, and says so only when it is next used. */
function connected<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  return connect().then((database) =>
    job(database).catch((error) => {
      if (error?.name !== "InvalidStateError" && error?.name !== "UnknownError") throw error;
      database.close();
      forget();
      return connect().then(job);
    }),
  );
}

/** Runs a short job, and fails if storage does not answer. Until it does, later jobs fail at once. */
export function withTimeout<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  const timeout = () => new DOMException("", isBlocked ? "OlderTabError" : "TimeoutError");
  if (overdue > 0) return Promise.reject(timeout());
  return new Promise((resolve, reject) => {
    const running = connected(job);
    const timer = setTimeout(() => {
      overdue++;
      running.catch(() => {}).then(() => overdue--);
      reject(timeout());
    }, TIMEOUT);
    running.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** Runs a job that may take any time, once storage has shown that it answers. */
export function withoutTimeout<Result>(
  job: (database: Database) => Promise<Result>,
): Promise<Result> {
  return withTimeout(async () => {}).then(() => connected(job));
}

/** One transaction over a game and all that is derived from it. Settles once it is on disk. */
export async function inTransaction<Result>(
  database: Database,
  job: (transaction: WriteTransaction) => Promise<Result>,
): Promise<Result> {
  const transaction: WriteTransaction = database.transaction(RECORD_STORES, "readwrite", {
    durability: "strict",
  });
  const abortOnFailure = job(transaction).catch((error) => {
    try {
      transaction.abort();
    } catch {
      // A failed request has aborted it already.
    }
    throw transaction.error ?? error;
  });
  return (await Promise.all([abortOnFailure, transaction.done]))[0];
}

const FAULTS = [
  "QuotaExceededError",
  "VersionError",
  "TimeoutError",
  "OlderTabError",
  "NotFoundError",
  "UnknownError",
] as const;

/** Why storage failed. */
export function faultOf(error: unknown): Coded {
  const fault = FAULTS.find((name) => name === Object(error).name);
  return siteStorageText.coded(fault ? `fault.${fault}` : "blocked");
}

export function cannotRead(error: unknown): Coded {
  return siteStorageText.coded("cannotRead", { why: faultOf(error) });
}
