// A quick lower bound on the collisions of every guess on a large set, for 128 guesses at once.
//
// A reply's score is how many of the guess's questions get a yes: one for a yellow, and two for a
// green. Few replies score under 3 (21 for five letters), but most secrets give one of those, so
// all but that few of them collide. Under weights, count no secret for more than some cap: the
// firsts of those replies then take at most a cap each from the sum.
import { spend } from "./effort";
import { record, release, Span, span, stackTop } from "./memory";
import { PAGE, Pool } from "./pool";
import { Secrets } from "./secrets";
import { weightOf } from "./weights";
import { length, letterCount, NO_QUESTION, questionCount, questionsOf, slots } from "./words";

/** With this many secrets for each reply that scores under 4, a score of 3 counts as low too. */
const CROWDED = 6;
/** The most that four bits can count. */
const LONGEST_RUN = 15;
/** For the guesses at hand, the weight that scores low: that of guess 16a + b is item 8b + a. */
const sums = changetype<Span<u16>>(memory.data(256, 16));

/** The secrets, as the inner loop reads them. */
@unmanaged
class Runs {
  /** For each slot of each secret, where its question is in a page of the index. */
  offsets!: Span<u32>;
  count: i32;
  /** A run is secrets of one weight. This is the address past its last offset. */
  ends!: Span<usize>;
  weights!: Span<i16>;
}

/** How many ways there are to mark a word for a score under 3, or under 4. */
function lowReplies(underFour: bool): i32 {
  const underThree = ((length + 1) * (length + 2)) / 2;
  return underFour ? underThree + (length * (length - 1) * (length + 4)) / 6 : underThree;
}

/**
 * The question to count in place of this one. A yes that every secret gives is left out of the
 * score, so that more of them score low. That adds no low replies where the letter's tiles differ
 * only in being green: in Durdle, or when a guess has no more copies than every secret has. A guess
 * with more copies needs its usual score, so the question of the next copy stands in.
 */
function counted(question: i32, yes: Span<i32>, size: i32): i32 {
  // Counting any question in addition is safe, and hardly a guess asks the last.
  const unasked = questionCount - 1;
  if (question === NO_QUESTION) return unasked;
  if (question <= length * letterCount) return yes[question] === size ? unasked : question;
  while (yes[question] === size && question + letterCount <= unasked) question += letterCount;
  return question;
}

function runsOf(secrets: Secrets, yes: Span<i32>, cap: i32, shift: i32): Runs {
  const runs = record<Runs>();
  runs.offsets = span<u32>(secrets.size * slots);
  runs.ends = span<usize>(secrets.size);
  runs.weights = span<i16>(secrets.size);
  runs.count = 0;
  for (let i = 0, first = 0; i < secrets.size; i++) {
    const asked = questionsOf(secrets.words[i]);
    const offsets = runs.offsets.from(i * slots);
    for (let slot = 0; slot < slots; slot++) {
      offsets[slot] = 64 * counted(asked[slot], yes, secrets.size);
    }
    const weight = <i16>(min(cap, <i32>weightOf[secrets.words[i]]) >> shift);
    if (i === 0 || i - first === LONGEST_RUN || weight !== runs.weights[runs.count - 1]) {
      first = i;
      runs.weights[runs.count++] = weight;
    }
    runs.ends[runs.count - 1] = offsets.from(slots).address;
  }
  return runs;
}

/** A bit for each guess on which the secret with the offsets from `at` to `end` scores high. */
function highScores(bits: usize, at: usize, end: usize, threeIsHigh: v128): v128 {
  const first = v128.load(bits + load<u32>(at));
  const second = v128.load(bits + load<u32>(at, 4));
  let odd = v128.xor(first, second);
  let two = v128.and(first, second);
  let four = i8x16.splat(0);
  for (at += 8; at < end; at += 8) {
    const a = v128.load(bits + load<u32>(at));
    const b = v128.load(bits + load<u32>(at, 4));
    const one = v128.xor(a, b);
    const carry = v128.or(v128.and(a, b), v128.and(one, odd));
    odd = v128.xor(odd, one);
    four = v128.or(four, v128.and(two, carry));
    two = v128.or(two, carry);
  }
  return v128.or(four, v128.and(v128.and(two, odd), threeIsHigh));
}

/** Adds a run's four-bit counts, times its weight, to every fourth vector of the sums. */
function addCounts(first: usize, counts: v128, weight: v128): void {
  for (let at = sums.address + first; at < sums.address + 256; at += 64) {
    const count = v128.and(counts, i16x8.splat(15));
    v128.store(at, i16x8.add(v128.load(at), i16x8.mul(count, weight)));
    counts = i16x8.shr_u(counts, 4);
  }
}

/** Fills `sums` for the 128 guesses whose part of the index starts at `bits`. */
function sumLowScores(runs: Runs, bits: usize, underFour: bool): void {
  const threeIsHigh = i8x16.splat(underFour ? 0 : -1);
  const ones = i8x16.splat(0x11);
  const step = <usize>slots * 4;
  let at = runs.offsets.address;
  memory.fill(sums.address, 0, 256);
  for (let run = 0; run < runs.count; run++) {
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (const end = runs.ends[run]; at < end; at += step) {
      const high = inline.always(highScores(bits, at, at + step, threeIsHigh));
      a = i8x16.add(a, v128.andnot(ones, high));
      b = i8x16.add(b, v128.andnot(ones, i16x8.shr_u(high, 1)));
      c = i8x16.add(c, v128.andnot(ones, i16x8.shr_u(high, 2)));
      d = i8x16.add(d, v128.andnot(ones, i16x8.shr_u(high, 3)));
    }
    const weight = i16x8.splat(runs.weights[run]);
    inline.always(addCounts(0, a, weight));
    inline.always(addCounts(16, b, weight));
    inline.always(addCounts(32, c, weight));
    inline.always(addCounts(48, d, weight));
  }
}

/**
 * For each of the first `count` columns, a lower bound on the weight of its collisions. `yes` is how
 * many of the secrets say yes to each question.
 */
export function lowScoreBounds(
  secrets: Secrets,
  pool: Pool,
  yes: Span<i32>,
  count: i32,
): Span<i32> {
  const bounds = span<i32>(count + 128);
  const mark = stackTop();
  const underFour = secrets.weight / secrets.heaviest >= CROWDED * lowReplies(true);
  const replies = lowReplies(underFour);
  const cap = <i32>weightOf[secrets.words[min(replies, secrets.size - 1)]];
  const firsts = replies * cap;
  // Weights are rounded down, so that their sum fits in 16 bits.
  const shift = 32 - clz(secrets.weight >> 16);
  const runs = runsOf(secrets, yes, cap, shift);
  for (let first = 0; first < count; first += 128) {
    sumLowScores(runs, pool.page(first) + ((first & (PAGE - 1)) >> 3), underFour);
    for (let i = 0; i < 128; i++) {
      bounds[first + i] = ((<i32>sums[8 * (i & 15) + (i >> 4)]) << shift) - firsts;
    }
    spend(150 + ((secrets.size * slots) >> 1));
  }
  release(mark);
  return bounds;
}
