/**
 * Syncing unasked. It is left to a process of its own, which nobody waits for, so neither a prompt
 * nor an exit is held up by the server. This file is all of sync that a game loads.
 */
import { spawn } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folders, isOffline } from "@wordie/words/node";

export const syncFolder = () => join(folders().data, "sync");
const pathOf = (name: "pairing.json" | "wanted" | "running" | "received") =>
  join(syncFolder(), name);
const touch = (path: string, flag = "w") => writeFileSync(path, "", { flag, mode: 0o600 });

/** Long enough for the prompt to be drawn first, and for a program's moves to go together. */
const DELAY = 150;
const HEARTBEAT = 3000;
/** A process that has shown no sign of life for so long was killed. */
const STALE = 20_000;

let isAllowed = false;
let timer: NodeJS.Timeout | undefined;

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
  isAllowed = !offline && !isOffline(process.env) && isPaired();
  if (isAllowed) process.once("exit", () => timer && startSync());
}

/** Makes this process the one that syncs. It only spares work: any number may run at once. */
function claim(): boolean {
  // Both times are the disk's, whose clock may not be this machine's.
  const [asked = 0, seen = 0] = (["wanted", "running"] as const).map(
    (name) => statSync(pathOf(name), { throwIfNoEntry: false })?.mtimeMs,
  );
  if (asked && seen && Math.abs(asked - seen) > STALE) rmSync(pathOf("running"), { force: true });
  try {
    touch(pathOf("running"), "wx");
    return true;
  } catch {
    return false;
  }
}

function startSync(): void {
  timer = undefined;
  try {
    touch(pathOf("wanted"));
    if (!claim()) return;
  } catch {
    // A sync could store nothing here either.
    return;
  }
  const args = [...process.execArgv, process.argv[1] as string, "sync", "--background"];
  spawn(process.execPath, args, { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => {
      // The status line says when sync last worked, and a later move tries again.
    })
    .unref();
}

/** Syncs soon, or as this process ends, if this device is paired. */
export function requestSync(): void {
  if (isAllowed) timer ??= setTimeout(startSync, DELAY).unref();
}

/** For the process that `requestSync` starts. `sync` says whether anything came. */
export async function syncWhileWanted(sync: () => Promise<boolean>): Promise<void> {
  const [wanted, running] = [pathOf("wanted"), pathOf("running")];
  do {
    const heartbeat = setInterval(() => touch(running), HEARTBEAT);
    rmSync(wanted, { force: true });
    if (await sync()) touch(pathOf("received"));
    clearInterval(heartbeat);
    rmSync(running, { force: true });
  } while (existsSync(wanted) && claim());
}

/** Hears when an automatic sync has brought something. It keeps no process alive. */
export function onReceived(listener: () => void): void {
  if (!isAllowed) return;
  try {
    watch(syncFolder(), { persistent: false }, (_, name) => name === "received" && listener()).on(
      "error",
      () => {},
    );
  } catch {
    // The next move finds what came.
  }
}
