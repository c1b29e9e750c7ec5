import { type CoachPool, coachOn } from "@wordie/play/coach";
import type { SearchWorkers } from "@wordie/play/openers";
import { WorkerPool } from "@wordie/play/workers";
import { handleOf } from "./connection.ts";

const pool: CoachPool = new WorkerPool(() =>
  handleOf(new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" })),
);

export const workers = coachOn(pool);

/** Starts the worker while the player is still typing. */
export const warmUp = () => pool.warmUp();

/** A worker for each core, less any that are spared for other work. */
export function searchWorkers(signal: AbortSignal, sparedCores = 0): SearchWorkers {
  return { pool, threads: Math.max(1, navigator.hardwareConcurrency - sparedCores), signal };
}
