import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { describeSearchFailure } from "@wordie/messages";
import { SearchError, type SearchWorkers } from "@wordie/play/openers";
import { WorkerError } from "@wordie/play/workers";
import { CommandError, causeOf, STATUS } from "../../platform/errors.ts";
import { timeLeft } from "../../platform/time.ts";
import { t } from "../../platform/translator.ts";
import { pool } from "../../platform/workers.ts";

/** The longest that `setTimeout` can wait. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Runs long work on `count` threads, or on every core. Ctrl-C ends it early, but not the program. */
export async function working<Result>(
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
