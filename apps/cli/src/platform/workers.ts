import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Lists, PlayedGame, Review } from "@wordie/core/coach";
import { describeSearchFailure } from "@wordie/messages";
import { type Coach, type CoachPool, coachOn, type Reply } from "@wordie/play/coach";
import { type WorkerError, type WorkerHandle, WorkerPool } from "@wordie/play/workers";
import { CommandError, causeOf } from "./errors.ts";
import { t } from "./translator.ts";

function start(): WorkerHandle {
  const worker = new Worker(join(import.meta.dirname, "coach-worker.js"));
  return {
    post: (message) => worker.postMessage(message),
    listen: (onMessage) => worker.on("message", onMessage),
    onError: (listener) => worker.on("error", listener),
    end: () => void worker.terminate(),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
  };
}

export const pool: CoachPool = new WorkerPool(start, { sharesMemory: true });

/** The causes and ways out that only a terminal has. */
const failed = (message: string): Reply => ({
  kind: "failure",
  failure: { name: "CommandError", code: "no-coach", message },
});

export const runJob: Coach["run"] = async (job, hear, signal) => {
  const reword = (reply: Reply) =>
    reply.kind === "failure" && reply.failure === "noMemory"
      ? failed(t.terminalErrors.coachMemory())
      : reply;
  try {
    await coachOn(pool).run(job, (reply) => hear(reword(reply)), signal);
  } catch (error) {
    hear(failed(t.terminalErrors.coachFailed({ cause: causeOf((error as WorkerError).cause) })));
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
        ? reject(new CommandError("no-coach", describeSearchFailure(t, reply.failure)))
        : resolve(reply.answer as Review);
    void runJob({ question: { kind: "review", game, anyWord }, lists, milliseconds }, hear, signal);
  });
}
