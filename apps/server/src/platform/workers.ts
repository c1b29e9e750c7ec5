import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Coach, coachOn } from "@wordie/play/coach";
import { type WorkerHandle, WorkerPool } from "@wordie/play/workers";

function start(): WorkerHandle {
  const worker = new Worker(join(import.meta.dirname, "coach-worker.js"));
  return {
    post: (message) => worker.postMessage(message),
    listen: (onMessage) => worker.on("message", onMessage),
    onError: (listener) => worker.on("error", listener),
    end: () => void worker.terminate(),
  };
}

/** One worker, started on first use, so that many rooms with the coach take one core at most. */
export const coachOnWorker: Coach = coachOn(new WorkerPool(start));
