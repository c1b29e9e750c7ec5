import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { View } from "@wordie/core";
import type { Advice, Lists, PlayedGame, Review } from "@wordie/core/coach";
import type { Question } from "./worker.ts";

interface Asking {
  /** Ends the thinking: the answer is then the best found so far. */
  signal?: AbortSignal;
  milliseconds?: number;
}

const HINT_MILLISECONDS = 800;
const REVIEW_MILLISECONDS = 2000;

/** A thread that has answered is kept, with its code compiled, for the next question. */
let idle: Worker | undefined;

async function ask<Answer>(question: Question, signal?: AbortSignal): Promise<Answer> {
  const worker = idle ?? new Worker(new URL("./coach-worker.js", import.meta.url));
  idle = undefined;
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const cancel = () => Atomics.store(flag, 0, 1);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  try {
    worker.ref();
    worker.postMessage({ question, flag });
    const [answer] = await once(worker, "message");
    if (idle) void worker.terminate();
    else idle = worker;
    return answer;
  } finally {
    worker.unref();
    signal?.removeEventListener("abort", cancel);
  }
}

/** Every step of a hint, worked out off the thread that draws. */
export function askCoach(view: View, lists: Lists, asking: Asking = {}): Promise<Advice> {
  const { signal, milliseconds = HINT_MILLISECONDS } = asking;
  return ask({ view, lists, milliseconds }, signal);
}

export function askReview(game: PlayedGame, lists: Lists, asking: Asking = {}): Promise<Review> {
  const { signal, milliseconds = REVIEW_MILLISECONDS } = asking;
  return ask({ game, lists, milliseconds }, signal);
}
