import { quoted } from "@wordie/core/wording";
import { wrongUsage } from "../failure.ts";

const USUAL_SECONDS = 2;

/** When `--time` runs out, on the clock of `performance.now`, which starts with the process. */
export function deadlineOf(time: string | undefined): number {
  if (time === undefined) return USUAL_SECONDS * 1000;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(time.trim())) {
    throw wrongUsage(
      `The time must be a number of seconds, such as 10 or 0.5, not ${quoted(time)}.`,
    );
  }
  return Number(time) * 1000 || Infinity;
}

export function timeLeft(deadline: number): number {
  return Math.max(0, deadline - performance.now());
}
