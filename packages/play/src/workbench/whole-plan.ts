import type { Lists, Puzzle } from "@wordie/core/coach";
import type { Counsel } from "@wordie/core/coach/internal";
import { benchFor } from "@wordie/core/coach/workbench";

/** For a guess that the coach has not proven. */
const USUAL_WORK = 5e8;

/**
 * What `valueOpening` needs to write out the plan behind a counsel. A person's follows the advice,
 * in familiar words; a program's follows the best guess, in any.
 */
export function planBehind(
  counsel: Counsel,
  puzzle: Puzzle,
  lists: Lists,
  reader: "person" | "program",
) {
  const plan = (reader === "program" && counsel.best) || counsel.advice.plan;
  return {
    bench: benchFor(puzzle, lists, reader === "person" ? lists.familiar : undefined),
    opening: [plan?.guess ?? counsel.advice.guess],
    work: plan?.proven ? Infinity : USUAL_WORK,
  };
}
