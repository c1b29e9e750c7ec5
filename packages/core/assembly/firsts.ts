// For a batch of guesses, the weight of the secrets that are first, and so heaviest, in their
// groups: at even odds, the number of groups. Each secret, lightest first, writes its weight under
// its reply, so the time grows only as the size of the set.
import { spend } from "./effort";
import { release, Span, stackTop, take } from "./memory";
import { Pool } from "./pool";
import { writeReplies } from "./replies";
import { Secrets } from "./secrets";
import { weighted, weightOf } from "./weights";

/** A cache line of replies for each secret. */
export const BATCH = 64;
/** The columns to weigh, and then the result for each. */
export const batch = changetype<Span<i32>>(memory.data(4 * BATCH, 16));
export const firsts = changetype<Span<i32>>(memory.data(4 * BATCH, 16));
const LANES = 16;
/** For each lane, 512 bytes: a weight for each reply. All 0 between uses. */
const heads = memory.data(512 * LANES, 64);

function writeFour<Weight>(replies: u32, weight: i32, start: usize): void {
  store<Weight>(start + ((replies & 255) << alignof<Weight>()), weight);
  store<Weight>(start + (((replies >> 8) & 255) << alignof<Weight>()), weight, 512);
  store<Weight>(start + (((replies >> 16) & 255) << alignof<Weight>()), weight, 1024);
  store<Weight>(start + ((replies >> 24) << alignof<Weight>()), weight, 1536);
}

/** A row is read whole before any of it is written, as a load may have to wait for a store. */
function write<Weight>(replies: usize, secrets: Secrets): void {
  const words = secrets.words;
  const weights = weightOf;
  for (let i = secrets.size - 1; i >= 0; i--) {
    const row = replies + i * BATCH;
    const weight = sizeof<Weight>() === 1 ? 1 : <i32>weights[words[i]];
    const a = load<u32>(row);
    const b = load<u32>(row, 4);
    const c = load<u32>(row, 8);
    const d = load<u32>(row, 12);
    inline.always(writeFour<Weight>(a, weight, heads));
    inline.always(writeFour<Weight>(b, weight, heads + 2048));
    inline.always(writeFour<Weight>(c, weight, heads + 4096));
    inline.always(writeFour<Weight>(d, weight, heads + 6144));
  }
}

function taken(address: usize): v128 {
  const value = v128.load(address);
  v128.store(address, i8x16.splat(0));
  return value;
}

function takeFirsts(lane: i32): i32 {
  const start = heads + 512 * lane;
  let sum = i8x16.splat(0);
  if (weighted) {
    for (let at = start; at < start + 512; at += 64) {
      sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(taken(at)));
      sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(taken(at + 16)));
      sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(taken(at + 32)));
      sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(taken(at + 48)));
    }
  } else {
    for (let at = start; at < start + 256; at += 64) {
      sum = i8x16.add(sum, i8x16.add(taken(at), taken(at + 16)));
      sum = i8x16.add(sum, i8x16.add(taken(at + 32), taken(at + 48)));
    }
    sum = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(sum));
  }
  const low = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
  return low + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3);
}

/** Fills `firsts` for the first `count` columns of the batch. */
export function weighFirsts(secrets: Secrets, pool: Pool, count: i32): void {
  if (count === 0) return;
  const mark = stackTop();
  const replies = take(secrets.size * BATCH);
  writeReplies(secrets, pool, batch, count, replies);
  for (let first = 0; first < count; first += LANES) {
    if (weighted) write<u16>(replies + first, secrets);
    else write<u8>(replies + first, secrets);
    for (let lane = 0; lane < LANES; lane++) firsts[first + lane] = takeFirsts(lane);
    spend(200 + 5 * secrets.size);
  }
  release(mark);
}
