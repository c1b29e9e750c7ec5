/** This browser's groups. It is loaded only by their page, or for a player who is in one. */
import { type GroupStore, Groups } from "@wordie/play/groups";
import { StoreError } from "@wordie/play/storage";
import { type IDBPDatabase, openDB } from "idb";
import { platform } from "../../platform/platform.ts";
import { faultOf } from "../../platform/storage/database.ts";
import { groupMarker } from "../../platform/storage/group-marker.ts";
import { noteChange } from "../../platform/storage/sync-marker.ts";

const TEXTS = "texts";

/** A database of its own, so that saving a move never waits for this. */
async function using<Result>(task: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  try {
    const database = await openDB("wordie-groups", 1, {
      upgrade: (created) => void created.createObjectStore(TEXTS),
    });
    return await task(database).finally(() => database.close());
  } catch (cause) {
    throw cause instanceof DOMException ? new StoreError(faultOf(cause), { cause }) : cause;
  }
}

const groupStore: GroupStore = {
  read: (name) => using((database) => database.get(TEXTS, name)),
  update: (name, change) =>
    using(async (database) => {
      const { store, done } = database.transaction(TEXTS, "readwrite");
      const text = change(await store.get(name));
      await Promise.all([text === undefined ? store.delete(name) : store.put(text, name), done]);
    }),
};

const listeners = new Set<() => void>();

export const groups = new Groups({
  ...platform,
  groupStore,
  onMemberships(isActive) {
    groupMarker.set({ isActive });
    noteChange();
  },
});

/** Hears when `update` has brought anything. Returns a way to stop. */
export function onUpdate(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

let queue: Promise<void> = Promise.resolve();

/** Posts and reads, one update after another. Grading keeps the coach busy, so it must be asked for. */
export function update({ grades }: { grades: boolean }): Promise<void> {
  const tell = () => {
    for (const listener of listeners) listener();
  };
  const updating = queue.then(async () => {
    await groups.refresh().finally(tell);
    if (grades) await groups.postGrades().finally(tell);
  });
  queue = updating.catch(() => {});
  return updating;
}
