import { Span } from "./memory";
import { weightOf } from "./weights";
import { candidateCount } from "./words";

/** A set of candidates, and the turns left to solve them. */
@unmanaged
export class Secrets {
  /** In rising order. */
  words!: Span<i32>;
  size: i32;
  /** At most `size`, since more turns than secrets change nothing. */
  turns: i32;
  /** Stands for the words, the turns and the demands. */
  key: u64;
  /** The sum of the words' weights. */
  weight: i32;
  /** Under weights: the cost, were they all 1, of the best strategy last found or recalled. */
  tally: i64;

  @inline
  get heaviest(): i32 {
    return weightOf[this.words[0]];
  }

  has(word: i32): bool {
    if (word >= candidateCount) return false;
    let low = 0;
    for (let count = this.size; count > 1; ) {
      const half = count >> 1;
      low += select<i32>(half, 0, this.words[low + half] <= word);
      count -= half;
    }
    return this.words[low] === word;
  }
}
