import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { runInNewContext } from "node:vm";
import { quoted } from "@wordie/core";
import { describeSearchFailure } from "@wordie/messages";
import { terminalOpenersText } from "@wordie/messages/terminal";
import { SearchError, type SearchWorkers } from "@wordie/play/openers";
import { WorkerError } from "@wordie/play/workers";
import { CommandError, causeOf, STATUS, wrongUsage } from "./errors.ts";
import { t } from "./translator.ts";
import { pool } from "./workers.ts";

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

/**
 * Runs a search on this thread, or gives nothing if Ctrl-C cuts it off. A signal handler would
 * have to wait for the search to yield, and a worker thread takes longer to start than most
 * searches take to finish.
 */
export function untilInterrupted<Result>(search: () => Result): Result | undefined {
  try {
    return runInNewContext("search()", { search }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    // A launcher passes the same Ctrl-C on again, which must not stop us before we print.
    process.once("SIGINT", () => {});
    return undefined;
  }
}

/** The longest that `setTimeout` can wait. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Runs long work on `count` threads, or on every core. Ctrl-C ends it early, but not the program. */
export async function withThreads<Result>(
  count: number | undefined,
  deadline: number,
  work: (workers: SearchWorkers) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  // Each opening that is valued listens for the stop.
  setMaxListeners(0, stop.signal);
  const wait = timeLeft(deadline);
  const timer = wait < LONGEST_WAIT ? setTimeout(() => stop.abort(), wait) : undefined;
  const interrupt = () => {
    process.exitCode = STATUS.interrupted;
    stop.abort();
    // A launcher passes the same Ctrl-C on again, which must not stop us before we print.
    process.once("SIGINT", () => {});
  };
  process.once("SIGINT", interrupt);
  try {
    return await work({
      pool,
      threads: count ?? availableParallelism(),
      signal: stop.signal,
    });
  } catch (error) {
    if (error instanceof WorkerError) {
      throw new CommandError(
        "no-coach",
        t.terminalErrors.coachFailed({ cause: causeOf(error.cause) }),
      );
    }
    if (!(error instanceof SearchError)) throw error;
    const { failure } = error;
    throw new CommandError(
      "no-coach",
      failure === "noMemory" ? t.terminalErrors.coachMemory() : describeSearchFailure(t, failure),
    );
  } finally {
    clearTimeout(timer);
    process.off("SIGINT", interrupt);
  }
}

const MOST = { threads: 256, top: 100_000 };

export function countOf(flag: keyof typeof MOST, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  const [count, most] = [Number(typed), MOST[flag]];
  if (/^\d+$/.test(typed.trim()) && count >= 1 && count <= most) return count;
  throw wrongUsage(terminalOpenersText(t).errors.count({ flag, most, text: quoted(typed) }));
}
