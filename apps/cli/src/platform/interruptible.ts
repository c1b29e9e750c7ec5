import { runInNewContext } from "node:vm";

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
