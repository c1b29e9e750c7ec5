import {
  isAdvisable,
  isOpening,
  type Lists,
  type Puzzle,
  searchSpaceFor,
} from "@wordie/core/coach";
import { type SearchWorkers, withSearchWorkers } from "./search-workers.ts";

/**
 * The word that hints, `solve` and reviews open with on these lists. Nothing on a short list, where
 * they search for the best as a ranking does.
 */
export async function coachOpener(puzzle: Puzzle, lists: Lists, workers: SearchWorkers) {
  const { position, candidates } = searchSpaceFor(puzzle, lists, lists.familiar);
  if (!isOpening(puzzle, candidates)) return undefined;
  const word = await withSearchWorkers(position, workers, (run) => run({ kind: "opener" }));
  return word && isAdvisable(word, candidates, lists) ? word : undefined;
}
