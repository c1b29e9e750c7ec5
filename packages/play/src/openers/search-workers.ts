import type { Position, SearchTask, TaskResult } from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";
import type { CoachPool } from "../coach/workers.ts";

/** What a long search runs on. */
export interface SearchWorkers {
  pool: CoachPool;
  /** How many tasks to run at once. */
  threads: number;
  /** Ends the work, with the best found so far. */
  signal: AbortSignal;
}

/** What stopped a worker from searching. */
export class SearchError extends Error {
  readonly failure: SearchFailure;

  constructor(failure: SearchFailure) {
    super(typeof failure === "string" ? failure : failure.message);
    this.failure = failure;
  }
}

/** Does a task on a free worker. It gives nothing if the work is stopped first. */
type RunSearch = <Kind extends SearchTask["kind"]>(
  task: SearchTask & { kind: Kind },
) => Promise<TaskResult<Kind> | undefined>;

/** Lends `work` workers for one position. */
export function withSearchWorkers<Result>(
  position: Position,
  { pool, signal }: SearchWorkers,
  work: (run: RunSearch) => Promise<Result>,
): Promise<Result> {
  return pool.withOwnWorkers(signal, (run) => {
    async function search(task: SearchTask): Promise<TaskResult | undefined> {
      const outcome = await run("search", { data: position, input: task });
      if (outcome && "failure" in outcome) throw new SearchError(outcome.failure);
      return outcome?.result;
    }
    return work(search as RunSearch);
  });
}
