import type { WorkerPool } from "../workers/pool.ts";
import type { Coach } from "./jobs.ts";
import type { coachTasks } from "./tasks.ts";

export type CoachPool = WorkerPool<typeof coachTasks>;

export function coachOn(pool: CoachPool): Coach {
  return {
    run({ lists, ...job }, hear, signal) {
      const request = { data: lists, input: job, onProgress: hear };
      return job.long
        ? pool.withOwnWorkers(signal, (run) => run("job", request))
        : pool.run("job", request, signal);
    },
  };
}
