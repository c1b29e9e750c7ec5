import { appraise } from "../solver/workbench/appraisal.ts";
import { benchFor, strategyOf } from "./bench.ts";
import { type Budget, deadlineOf } from "./budget.ts";
import type { Lists } from "./lists.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Solution } from "./solve.ts";

/** The figures become those of the tree, which can differ only where they were not proven. */
export function withTree(
  solution: Solution,
  puzzle: Puzzle,
  lists: Lists,
  budget: Budget,
): Solution {
  const { position, field } = benchFor(puzzle, lists);
  const { guess, proven } = solution;
  const stop = deadlineOf(proven ? { ...budget, milliseconds: Infinity } : budget);
  const { traps: _traps, ...strategy } = strategyOf(appraise(position, [guess], stop), field);
  return { ...solution, ...strategy, proven: proven && strategy.proven };
}
