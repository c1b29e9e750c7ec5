// How likely each secret is. A secret of weight w counts in every cost as w secrets would.
// Candidates are numbered heaviest first, so the first of any set is its heaviest.
import { Span, span } from "./memory";

/** False if all weights are 1, which has quicker ways of its own. */
export let weighted = false;
export let weightOf = changetype<Span<u16>>(0);

export function reserveWeights(candidates: i32, uneven: bool): usize {
  weighted = uneven;
  weightOf = span<u16>(candidates);
  for (let word = 0; word < candidates; word++) weightOf[word] = 1;
  return weightOf.address;
}
