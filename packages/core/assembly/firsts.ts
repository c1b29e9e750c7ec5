// For four guesses at once, the weight of the secrets that are first, and so heaviest, in their
// groups: at even odds, the number of groups. Each secret, lightest first, writes its weight under
// its reply, so the time grows only as the size of the set.
import { Span } from "./memory";
import { Secrets } from "./secrets";
import { weighted, weightOf } from "./weights";

export const LANES = 4;
export const columns = changetype<Span<i32>>(memory.data(4 * LANES, 16));
/** For each lane, a weight for each reply. All 0 between uses. */
const heads = memory.data(512 * LANES, 64);

function write<Weight>(rows: Span<usize>, secrets: Secrets): void {
  const a = <usize>columns[0];
  const b = <usize>columns[1];
  const c = <usize>columns[2];
  const d = <usize>columns[3];
  const words = secrets.words;
  for (let i = secrets.size - 1; i >= 0; i--) {
    const row = rows[i];
    const weight = sizeof<Weight>() === 1 ? 1 : <i32>weightOf[words[i]];
    const replyA = <usize>load<u8>(row + a);
    const replyB = <usize>load<u8>(row + b);
    const replyC = <usize>load<u8>(row + c);
    const replyD = <usize>load<u8>(row + d);
    store<Weight>(replyA << alignof<Weight>(), weight, heads);
    store<Weight>(replyB << alignof<Weight>(), weight, heads + 512);
    store<Weight>(replyC << alignof<Weight>(), weight, heads + 1024);
    store<Weight>(replyD << alignof<Weight>(), weight, heads + 1536);
  }
}

/** `rows` has each secret's row of replies. Every lane must then be taken. */
export function writeFirsts(rows: Span<usize>, secrets: Secrets): void {
  if (weighted) write<u16>(rows, secrets);
  else write<u8>(rows, secrets);
}

export function takeFirsts(lane: i32): i32 {
  const zero = i8x16.splat(0);
  const start = heads + 512 * lane;
  let sum = zero;
  if (weighted) {
    for (let at = start; at < start + 512; at += 16) {
      sum = i32x4.add(sum, i32x4.extadd_pairwise_i16x8_u(v128.load(at)));
      v128.store(at, zero);
    }
  } else {
    for (let at = start; at < start + 256; at += 64) {
      sum = i8x16.add(sum, i8x16.add(v128.load(at), v128.load(at, 16)));
      sum = i8x16.add(sum, i8x16.add(v128.load(at, 32), v128.load(at, 48)));
      v128.store(at, zero);
      v128.store(at, zero, 16);
      v128.store(at, zero, 32);
      v128.store(at, zero, 48);
    }
    sum = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(sum));
  }
  const low = i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1);
  return low + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3);
}
