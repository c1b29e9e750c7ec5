import type { Game } from "@wordie/core";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** Values are `unknown`, since anything may have happened to them since they were written. */
interface Stores extends DBSchema {
  /** The records themselves, by id. */
  games: { key: string; value: unknown; indexes: { daily: [Game["rules"]["game"], string] } };
  /** A summary of each game, by id. Rebuilt from `games` where it is missing. */
  summaries: { key: string; value: unknown };
  /** The secrets of the random games as one text. Rebuilt from the summaries if it is missing. */
  notes: { key: "dealt"; value: unknown };
  /** The player's own word files, by `listId`. */
  lists: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;
export type Writing = IDBPTransaction<Stores, ["games", "summaries", "notes"], "readwrite">;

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

/** Runs a short job, and fails if storage does not answer. Until it does, later jobs fail at once. */
export function briefly<Result>(job: (database: Database) => Promise<Result>): Promise<Result> {
  const timeout = new DOMException("Storage did not answer.", "TimeoutError");
  if (overdue > 0) return Promise.reject(timeout);
  return new Promise((resolve, reject) => {
    const running = connect().then(job);
    const timer = setTimeout(() => {
      overdue++;
      running.catch(() => {}).then(() => overdue--);
      reject(timeout);
    }, PATIENCE);
    running.then(resolve, reject).then(() => clearTimeout(timer));
  });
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

const FAULTS: Record<string, string> = {
  QuotaExceededError: "this browser's storage is full",
  VersionError: "a newer release of Wordie has the records, so reload the page",
  TimeoutError: "this browser's storage does not answer",
  NotFoundError: "this browser's storage is damaged",
  UnknownError: "this browser's storage is damaged",
};

/** Why storage failed, as the end of a sentence. */
export function faultOf(error: unknown): string {
  return FAULTS[(error as Error | null)?.name ?? ""] ?? "this browser blocks storage";
}

export function cannotRead(error: unknown): string {
  return `Wordie cannot save games or open saved ones: ${faultOf(error)}.`;
}
