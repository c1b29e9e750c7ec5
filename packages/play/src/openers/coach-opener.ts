import {
  isAdvisable,
  isOpening,
  type Lists,
  type Puzzle,
  searchSpaceFor,
} from "@wordie/core/coach";
import { type Crew, withCrew } from "./crew.ts";

/**
 * The word that hints, `solve` and reviews open with on these lists. Nothing on a short list, where
 * they search for the best as a ranking does.
 */
export async function coachOpener(puzzle: Puzzle, lists: Lists, { threads, signal }: Crew) {
  const { position, candidates } = searchSpaceFor(puzzle, lists, lists.familiar);
  if (!isOpening(puzzle, candidates)) return undefined;
  const word = await withCrew(position, threads, signal, (run) => run({ kind: "opener" }));
  return word && isAdvisable(word, candidates, lists) ? word : undefined;
}
