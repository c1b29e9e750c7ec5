import { createSurveyor } from "@wordie/core/coach/workbench";
import { obstacleIn } from "../coach/thinking.ts";
import type { Errand, Report } from "./crew.ts";

/** Gives a thread its way to do errands. It keeps what it learns from one to the next. */
export function errandRunner(): (errand: Errand) => Report {
  let surveyor: ReturnType<typeof createSurveyor>;
  return ({ task, position }) => {
    try {
      if (position) surveyor = createSurveyor(position);
      return { finding: surveyor(task) };
    } catch (error) {
      const obstacle = obstacleIn(error);
      if (!obstacle) throw error;
      return { obstacle };
    }
  };
}
