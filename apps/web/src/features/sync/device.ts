/** This browser's sync. It is loaded only by its page, or once the browser has been paired. */
import { StoreError } from "@wordie/play/storage";
import { SyncController, type SyncStore } from "@wordie/play/sync";
import { platform } from "../../platform/platform.ts";
import { announceHere, browserStore } from "../../platform/storage/browser-store.ts";
import { faultOf, withTimeout } from "../../platform/storage/database.ts";
import { groupMarker } from "../../platform/storage/group-marker.ts";
import { CHANGE, syncMarker } from "../../platform/storage/sync-marker.ts";
import { groups, update } from "../groups/device.ts";
import { followingLists } from "../lists/saved-lists.ts";

/** How often a page in view looks for moves that were made elsewhere. */
const LOOK_EVERY = 20_000;

function fail(cause: unknown): never {
  throw new StoreError(faultOf(cause), { cause });
}

/** Beside the games, so that a browser which clears those forgets how far it had synced them. */
const syncStore: SyncStore = {
  async read(name) {
    const text = await withTimeout((database) => database.get("notes", `sync:${name}`)).catch(fail);
    return text === undefined ? undefined : String(text);
  },
  async write(name, text) {
    const key = `sync:${name}`;
    await withTimeout<unknown>((database) =>
      text === undefined ? database.delete("notes", key) : database.put("notes", text, key),
    ).catch(fail);
  },
};

export const sync = new SyncController({
  store: browserStore,
  syncStore,
  clock: platform.clock,
  also: [groups.synced],
  changingLists: followingLists,
});

/** The status that stands until storage has answered, which says nothing of the pairing. */
const UNREAD = sync.status;

sync.subscribe((counts) => {
  const { status } = sync;
  const marker = {
    isPaired: status.kind === "on",
    hasEnded: status.kind === "off" && !!status.ended,
  };
  if (status !== UNREAD && JSON.stringify(marker) !== JSON.stringify(syncMarker.get())) {
    syncMarker.set(marker);
  }
  if (!counts?.received) return;
  announceHere();
  // The group's own page says what is wrong.
  if (groupMarker.get().isActive) update({ grades: false }).catch(() => {});
});

let isKeptUp = false;

/** Syncs now, and whenever there may be something to send or to take in. */
export function keepSyncing(): void {
  const now = () => sync.request(0);
  now();
  if (isKeptUp) return;
  isKeptUp = true;
  addEventListener(CHANGE, () => sync.request());
  for (const type of ["online", "focus"]) addEventListener(type, now);
  // On leaving too: a phone that is put away after a move would not wait out the delay.
  document.addEventListener("visibilitychange", now);
  setInterval(() => {
    // After a failure, the controller tries again at its own pace.
    if (!document.hidden && sync.status.kind === "on" && !sync.status.failure) now();
  }, LOOK_EVERY);
}
