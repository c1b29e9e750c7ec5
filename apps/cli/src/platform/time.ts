import { quoted } from "@wordie/core";
import { wrongUsage } from "./errors.ts";
import { t } from "./translator.ts";

const USUAL_SECONDS = 2;

let started = 0;

/** Time spent waiting for the player, or on a picture, is not taken from the coach's. */
export function restartClock(): void {
  started = performance.now();
}

/** When `--time` runs out, on the clock of `performance.now`, which starts with the process. */
export function deadlineOf(time: string | undefined): number {
  if (time === undefined) return started + USUAL_SECONDS * 1000;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(time.trim())) {
    throw wrongUsage(t.terminalErrors.time({ text: quoted(time) }));
  }
  return started + (Number(time) * 1000 || Infinity);
}

export function timeLeft(deadline: number): number {
  return Math.max(0, deadline - performance.now());
}
