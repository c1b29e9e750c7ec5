import { on } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Lists, PlayedGame, Review } from "@wordie/core/coach";
import { terminalErrorsText as errors } from "@wordie/messages";
import { type Coach, describeObstacle, type Reply } from "@wordie/play";
import { CommandError, causeOf } from "../output/error.ts";

/** A thread that has answered is kept, with its code compiled, for the next question. */
let idle: Worker | undefined;

/** The causes and ways out that only a terminal has. */
const failure = (message: string): Reply => ({
  kind: "failure",
  obstacle: { name: "CommandError", code: "no-coach", message },
});

export const runJob: Coach["run"] = async (job, hear, signal) => {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const cancel = () => Atomics.store(flag, 0, 1);
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  try {
    const worker = idle ?? new Worker(join(import.meta.dirname, "coach-worker.js"));
    idle = undefined;
    worker.ref();
    worker.postMessage({ job, flag });
    for await (const [reply] of on(worker, "message")) {
      hear(reply.obstacle === "noMemory" ? failure(errors.coachMemory()) : reply);
      if (reply.kind !== "progress") break;
    }
    worker.unref();
    if (idle) void worker.terminate();
    else idle = worker;
  } catch (error) {
    hear(failure(errors.coachFailed({ cause: causeOf(error) })));
  } finally {
    signal.removeEventListener("abort", cancel);
  }
};

/** Once `signal` aborts, the answer is the review as far as it got. */
export function askReview(
  game: PlayedGame,
  lists: Lists,
  signal: AbortSignal,
  {
    milliseconds,
    anyWord,
  }: { milliseconds?: number | undefined; anyWord?: boolean | undefined } = {},
) {
  return new Promise<Review>((resolve, reject) => {
    const hear = (reply: Reply) =>
      reply.kind === "failure"
        ? reject(new CommandError("no-coach", describeObstacle(reply.obstacle)))
        : resolve(reply.answer as Review);
    void runJob({ question: { kind: "review", game, anyWord }, lists, milliseconds }, hear, signal);
  });
}
