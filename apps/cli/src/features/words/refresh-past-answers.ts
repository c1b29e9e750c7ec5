import { spawn } from "node:child_process";
import { claimRefresh } from "@wordie/words/node";
import type { GlobalFlags } from "../../ui/command-line.ts";

/**
 * Keeps the past answers fresh for a person who only uses the coach. The coach is done sooner than
 * a download, so that is left to a process of its own, which nobody waits for.
 */
export function refreshInBackground({ json, offline }: GlobalFlags): void {
  if (json || offline || !process.stdout.isTTY || !process.stdin.isTTY || !claimRefresh()) return;
  const args = [...process.execArgv, process.argv[1] as string, "words", "update", "--background"];
  spawn(process.execPath, args, { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => {
      // The advice says how old its past answers are, and a later command tries again.
    })
    .unref();
}
