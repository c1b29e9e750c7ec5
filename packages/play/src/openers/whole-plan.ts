import { type Lists, type Puzzle, type Recommendation, searchSpaceFor } from "@wordie/core/coach";

/** For a guess that the coach has not proven. */
const USUAL_WORK = 5e8;

/**
 * What `valueOpening` needs to write out the plan behind a recommendation. A person's follows the advice,
 * in familiar words; a program's follows the best guess, in any.
 */
export function planBehind(
  recommendation: Recommendation,
  puzzle: Puzzle,
  lists: Lists,
  reader: "person" | "program",
) {
  const plan = (reader === "program" && recommendation.best) || recommendation.advice.plan;
  return {
    space: searchSpaceFor(puzzle, lists, reader === "person" ? lists.familiar : undefined),
    opening: [plan?.guess ?? recommendation.advice.guess],
    work: plan?.proven ? Infinity : USUAL_WORK,
  };
}
