/** Syncing unasked. This file is all of sync that a game loads. */
import { existsSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { folders, isOffline } from "@wordie/words/node";
import { backgroundTask, touch } from "./background-task.ts";

export const syncFolder = () => join(folders().data, "sync");
const pathOf = (name: "pairing.json" | "received") => join(syncFolder(), name);
const task = backgroundTask("sync", syncFolder);

/** Whether sync is on, or was ended from elsewhere, which the player should hear of. */
export const hasSyncStatus = () => existsSync(pathOf("pairing.json"));

function isPaired(): boolean {
  try {
    return readFileSync(pathOf("pairing.json"), "utf8").includes('"phrase"');
  } catch {
    return false;
  }
}

export function allowAutomaticSync(offline: boolean | undefined): void {
  if (!offline && !isOffline(process.env) && isPaired()) task.allow();
}

/** Syncs soon, or as this process ends, if this device is paired. */
export const requestSync = task.request;

/** For a command that would be wrong without the other devices' games. No prompt waits for it. */
export const syncBriefly = () => task.runFor(2000);

/** For the process that `requestSync` starts. `sync` says whether anything came. */
export function syncWhileWanted(sync: () => Promise<boolean>): Promise<void> {
  return task.runWhileWanted(async () => {
    if (await sync()) touch(pathOf("received"));
  });
}

/** Hears when an automatic sync has brought something. It keeps no process alive. */
export function onReceived(listener: () => void): void {
  if (!task.isAllowed()) return;
  try {
    watch(syncFolder(), { persistent: false }, (_, name) => name === "received" && listener()).on(
      "error",
      () => {},
    );
  } catch {
    // The next move finds what came.
  }
}
