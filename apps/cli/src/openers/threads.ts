import { once, setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { terminalErrorsText as errors } from "@wordie/messages";
import { describeObstacle } from "@wordie/play";
import { type Crew, Obstructed, type Thread } from "@wordie/play/openers";
import { timeLeft } from "../coach/time.ts";
import { CommandError, causeOf, STATUS } from "../output/error.ts";

/** The longest that `setTimeout` can wait. */
const LONGEST_WAIT = 2 ** 31 - 1;

function start(): Thread {
  const worker = new Worker(join(import.meta.dirname, "workbench-worker.js"));
  return {
    async send(errand) {
      worker.postMessage(errand);
      const [report] = await once(worker, "message").catch((error) => {
        throw new CommandError("no-coach", errors.coachFailed({ cause: causeOf(error) }));
      });
      return report;
    },
    end: () => void worker.terminate(),
  };
}

/** Runs long work on `count` threads, or on every core. Ctrl-C ends it early, but not the program. */
export async function working<Result>(
  count: number | undefined,
  deadline: number,
  work: (crew: Crew) => Promise<Result>,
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
      threads: { count: count ?? availableParallelism(), start },
      signal: stop.signal,
    });
  } catch (error) {
    if (!(error instanceof Obstructed)) throw error;
    const { obstacle } = error;
    throw new CommandError(
      "no-coach",
      obstacle === "noMemory" ? errors.coachMemory() : describeObstacle(obstacle),
    );
  } finally {
    clearTimeout(timer);
    process.off("SIGINT", interrupt);
  }
}
