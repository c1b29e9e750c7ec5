import type { GradeCache } from "@wordie/play/insights";
import { type IDBPDatabase, openDB } from "idb";

/** A database of its own, so that saving a move never waits for this. */
async function using<Result>(task: (database: IDBPDatabase) => Promise<Result>) {
  try {
    const database = await openDB("wordie-grades", 1, {
      upgrade: (created) => void created.createObjectStore("cache"),
    });
    return await task(database).finally(() => database.close());
  } catch {
    // The games are graded again the next time.
    return undefined;
  }
}

export const gradeCache: GradeCache = {
  read: () => using(async (database) => String(await database.get("cache", "grades"))),
  write: async (text) => void (await using((database) => database.put("cache", text, "grades"))),
};
