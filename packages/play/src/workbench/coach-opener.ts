import type { Lists, Puzzle } from "@wordie/core/coach";
import { benchFor, isAdvisable, isOpening } from "@wordie/core/coach/workbench";
import { type Crew, withCrew } from "./crew.ts";

/**
 * The word that hints, `solve` and reviews open with on these lists. Nothing on a short list, where
 * they search for the best as a ranking does.
 */
export async function coachOpener(puzzle: Puzzle, lists: Lists, { threads, signal }: Crew) {
  const { position, field } = benchFor(puzzle, lists, lists.familiar);
  if (!isOpening(puzzle, field)) return undefined;
  const word = await withCrew(position, threads, signal, (run) => run({ kind: "opener" }));
  return word && isAdvisable(word, field, lists) ? word : undefined;
}
