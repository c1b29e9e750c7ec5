import type { Coach, Job, Reply } from "@wordie/play";

/*
 * A thinking worker hears no messages, and a static host sends none of the headers that shared
 * memory needs, so the only way to stop a search is to end its worker. Short jobs therefore share
 * one worker that stays warm, and each long job gets its own, which also frees its memory.
 */

type Hear = (reply: Reply) => void;

function spawn(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** A worker keeps the lists of its last job, and all that it has worked out from them. */
const listsHeld = new WeakMap<Worker, Job["lists"]>();

/** Resolves when the job has had its last reply, and rejects if the worker breaks. */
function run(worker: Worker, job: Job, hear: Hear): Promise<void> {
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      hear(data);
      if (data.kind !== "progress") resolve();
    };
    const { lists, ...rest } = job;
    worker.postMessage(listsHeld.get(worker) === lists ? rest : job);
    listsHeld.set(worker, lists);
  });
}

let warm: Worker | undefined;
let queue = Promise.resolve();

/** Starts the worker while the player is still typing. */
export function warmUp(): Worker {
  if (!warm) {
    warm = spawn();
    warm.onerror = discardWarm;
  }
  return warm;
}

function discardWarm(): void {
  warm?.terminate();
  warm = undefined;
}

/** Short jobs take turns. One that is cancelled before its turn is never begun. */
function runShort(job: Job, hear: Hear, signal: AbortSignal) {
  const turn = queue.then(() => {
    if (signal.aborted) return;
    return run(warmUp(), job, hear);
  });
  queue = turn.catch(discardWarm);
  return turn;
}

async function runLong(job: Job, hear: Hear, signal: AbortSignal) {
  if (signal.aborted) return;
  const worker = spawn();
  const cancelled = new Promise((resolve) => signal.addEventListener("abort", resolve));
  await Promise.race([run(worker, job, hear), cancelled]).finally(() => worker.terminate());
}

export const workers: Coach = {
  run: (job, ...rest) => (job.long ? runLong : runShort)(job, ...rest),
};
