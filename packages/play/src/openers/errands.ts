import { createTaskRunner } from "@wordie/core/coach";
import { obstacleIn } from "../coach/thinking.ts";
import type { Errand, Report } from "./crew.ts";

/** Gives a thread its way to do errands. It keeps what it learns from one to the next. */
export function errandRunner(): (errand: Errand) => Report {
  let runner: ReturnType<typeof createTaskRunner>;
  return ({ task, position }) => {
    try {
      if (position) runner = createTaskRunner(position);
      return { result: runner(task) };
    } catch (error) {
      const obstacle = obstacleIn(error);
      if (!obstacle) throw error;
      return { obstacle };
    }
  };
}
