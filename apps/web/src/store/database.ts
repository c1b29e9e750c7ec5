import type { Game } from "@wordie/core";
import { siteStoreText } from "@wordie/messages";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** Values are `unknown`, since anything may have happened to them since they were written. */
interface Stores extends DBSchema {
  /** The records themselves: by id, or under a longer key where another record has that one. */
  games: { key: string; value: unknown; indexes: { daily: [Game["rules"]["game"], string] } };
  /** A summary of each record, under its key. Rebuilt from `games` where it is missing. */
  summaries: { key: string; value: unknown };
  /**
   * `dealt` is the secrets of the random games as one text, rebuilt from the summaries if it is
   * missing. Other records are here too, since a new store would lock release 1 out.
   */
  notes: { key: string; value: unknown };
  /** The player's own word files, by `listId`. */
  lists: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;
export type Writing = IDBPTransaction<Stores, ["games", "summaries", "notes"], "readwrite">;

/** Long jobs write this many games at a time, so that a move in another tab never waits long. */
export const BATCH = 500;

/** Some browsers never answer. A game must not wait for them. */
const PATIENCE = 4000;

let connection: Promise<Database> | undefined;
let overdue = 0;

function forget(): void {
  connection = undefined;
}

async function open(): Promise<Database> {
  let creating: Promise<unknown> | undefined;
  const database = await openDB<Stores>("wordie", 1, {
    upgrade(created, _from, _to, transaction) {
      // Only a daily has `source.day`, so no other game is in this index.
      created.createObjectStore("games").createIndex("daily", ["rules.game", "source.day"]);
      created.createObjectStore("summaries");
      created.createObjectStore("lists");
      const noting = created.createObjectStore("notes").put("", "dealt");
      creating = Promise.allSettled([noting, transaction.done]).then(() => transaction.error);
    },
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  }).catch(async (error) => {
    // Opening says only that it was aborted. The transaction knows why, such as a full disk.
    throw (await creating) ?? error;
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
export function briefly<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  const timeout = new DOMException("", "TimeoutError");
  if (overdue > 0) return Promise.reject(timeout);
  return new Promise((resolve, reject) => {
    const running = connected(job);
    const timer = setTimeout(() => {
      overdue++;
      running.catch(() => {}).then(() => overdue--);
      reject(timeout);
    }, PATIENCE);
    running.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** Runs a job that may take any time, once storage has shown that it answers. */
export function atLength<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  return briefly(async () => {}).then(() => connected(job));
}

/** One transaction over a game and all that is derived from it. Settles once it is on disk. */
export async function writing<Result>(
  database: Database,
  job: (transaction: Writing) => Promise<Result>,
): Promise<Result> {
  const transaction: Writing = database.transaction(["games", "summaries", "notes"], "readwrite", {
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

/** Why storage failed, in a sentence. */
export function faultOf(error: unknown): string {
  const faults: Record<string, () => string> = siteStoreText.fault;
  return (faults[Object(error).name] ?? siteStoreText.blocked)();
}

export function cannotRead(error: unknown): string {
  return siteStoreText.cannotRead({ why: faultOf(error) });
}
