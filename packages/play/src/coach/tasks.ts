/** What the coach's workers do. Only they import it, as it brings the solver. */

import {
  createTaskRunner,
  type Lists,
  type Position,
  type SearchTask,
  type TaskResult,
} from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";
import type { TaskControl } from "../workers/protocol.ts";
import type { Job, Reply } from "./jobs.ts";
import { failureIn, think } from "./thinking.ts";

/** A runner keeps what it learns of a position from one task to the next. */
const runners = new WeakMap<Position, ReturnType<typeof createTaskRunner>>();

export const coachTasks = {
  job(lists: Lists, job: Omit<Job, "lists">, { report, cancelled }: TaskControl<Reply>): void {
    think({ ...job, lists }, report, cancelled);
  },

  search(
    position: Position,
    task: SearchTask,
  ): { result: TaskResult } | { failure: SearchFailure } {
    const runner = runners.get(position) ?? createTaskRunner(position);
    runners.set(position, runner);
    try {
      return { result: runner(task) };
    } catch (error) {
      return { failure: failureIn(error) };
    }
  },
};
