/**
 * Work with a server that nobody asked for. It is left to a process of its own, so neither a prompt
 * nor an exit is held up.
 */
import { spawn } from "node:child_process";
import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** Long enough for the prompt to be drawn first, and for a program's moves to go together. */
const DELAY = 150;
const POLL = 20;
const HEARTBEAT = 3000;
/** A process that has shown no sign of life for so long was killed. */
const STALE = 20_000;

export const touch = (path: string, flag = "w") => writeFileSync(path, "", { flag, mode: 0o600 });

/** `wordie COMMAND --background` does the work. Two files in `folder` say that it is wanted, and running. */
export function backgroundTask(command: string, folder: () => string) {
  const pathOf = (name: "wanted" | "running") => join(folder(), name);
  let isAllowed = false;
  let timer: NodeJS.Timeout | undefined;

  /** Makes this process the one that works. It only spares work: any number may run at once. */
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

  /** Says whether it began a process. */
  function start(): boolean {
    clearTimeout(timer);
    timer = undefined;
    try {
      touch(pathOf("wanted"));
      if (!claim()) return false;
    } catch {
      // The work could store nothing here either.
      return false;
    }
    const args = [...process.execArgv, process.argv[1] as string, command, "--background"];
    spawn(process.execPath, args, { detached: true, stdio: "ignore", windowsHide: true })
      .on("error", () => {
        // The command says when it last worked, and a later request tries again.
      })
      .unref();
    return true;
  }

  return {
    isAllowed: () => isAllowed,
    /** Until this is called, a request does nothing. */
    allow(): void {
      isAllowed = true;
      process.once("exit", () => timer && start());
    },
    /** Starts it soon, or as this process ends. */
    request(): void {
      if (isAllowed) timer ??= setTimeout(start, DELAY).unref();
    },
    /** Starts it now and waits for its end, but only so long, and not for one that was under way. */
    async runFor(milliseconds: number): Promise<void> {
      if (!isAllowed || !start()) return;
      const end = Date.now() + milliseconds;
      while (existsSync(pathOf("running")) && Date.now() < end) await pause(POLL);
    },
    /** For the process that `request` starts. */
    async runWhileWanted(work: () => Promise<void>): Promise<void> {
      const [wanted, running] = [pathOf("wanted"), pathOf("running")];
      do {
        const heartbeat = setInterval(() => touch(running), HEARTBEAT);
        rmSync(wanted, { force: true });
        await work().finally(() => {
          clearInterval(heartbeat);
          rmSync(running, { force: true });
        });
      } while (existsSync(wanted) && claim());
    },
  };
}
