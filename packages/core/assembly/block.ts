// The inner loop of the search: finds the collisions of a block of sixteen guesses at once, by
// comparing each secret's replies with those of the secrets before it.
import { Span } from "./memory";
import { Pool } from "./pool";

/** Past this size, wide-scan.ts is quicker. */
export const MAX_SECRETS = 80;
/** Each secret's row of replies. The loop takes four at a time. */
export const rows = changetype<Span<usize>>(memory.data(4 * MAX_SECRETS, 16));
/** Under weights, each row's weight, in every lane. */
export const rowWeights = memory.data(16 * MAX_SECRETS, 16);
const earlier = memory.data(16 * MAX_SECRETS, 16);
/** Sixteen for each row that the last block took. */
export let rowsTaken: usize = 0;

/** Rows are fetched this many columns at a time. */
const STRETCH = 2048;
/** A processor fetches ahead by itself along this many rows. */
const FOLLOWED = 12;

/**
 * A large table is far from the processor, and a block would wait for each of its rows. Reading a
 * stretch of each row in turn is quicker, and WebAssembly has no other way to ask for it early.
 */
export function fetchAhead(pool: Pool, first: i32, rowCount: i32): void {
  if (first % STRETCH !== 0 || rowCount <= FOLLOWED) return;
  const end = min(first + STRETCH, pool.rowBytes);
  let unused = 0;
  for (let i = 0; i < rowCount; i++) {
    for (let at = rows[i] + first, last = rows[i] + end; at < last; at += 64)
      unused |= load<i32>(at);
  }
  store<i32>(earlier, unused);
}

function either(found: v128, mine: v128, p: v128, q: v128): v128 {
  return v128.or(found, v128.or(i8x16.eq(mine, p), i8x16.eq(mine, q)));
}

function addLow(sum: v128, hit: v128, weight: v128): v128 {
  return i16x8.add_sat_u(sum, v128.and(weight, i16x8.extend_low_i8x16_s(hit)));
}

function addHigh(sum: v128, hit: v128, weight: v128): v128 {
  return i16x8.add_sat_u(sum, v128.and(weight, i16x8.extend_high_i8x16_s(hit)));
}

/**
 * Of the `alive` lanes of the block at column `first`, those whose collisions come to no more than
 * `most`. A `Sum` of u8 counts them, and one of u16 weighs them: the compiler keeps one branch.
 * Writes those lanes' sums to `out`, and a lower bound for each of the others.
 */
export function scanBlock<Sum>(first: i32, rowCount: i32, alive: i32, most: v128, out: usize): i32 {
  const last = <usize>rowCount * 16;
  let low = i8x16.splat(0);
  let high = low;
  let done: usize = 0;
  for (; alive && done < last; done += 64) {
    const row = rows.address + (done >> 2);
    const a = v128.load(load<usize>(row) + first);
    const b = v128.load(load<usize>(row, 4) + first);
    const c = v128.load(load<usize>(row, 8) + first);
    const d = v128.load(load<usize>(row, 12) + first);
    let hitA = i8x16.splat(0);
    let hitB = i8x16.eq(b, a);
    let hitC = v128.or(i8x16.eq(c, a), i8x16.eq(c, b));
    let hitD = either(i8x16.eq(d, a), d, b, c);
    for (let at: usize = 0; at < done; at += 32) {
      const p = v128.load(at, earlier);
      const q = v128.load(at, earlier + 16);
      hitA = either(hitA, a, p, q);
      hitB = either(hitB, b, p, q);
      hitC = either(hitC, c, p, q);
      hitD = either(hitD, d, p, q);
    }
    v128.store(done, a, earlier);
    v128.store(done, b, earlier + 16);
    v128.store(done, c, earlier + 32);
    v128.store(done, d, earlier + 48);
    if (sizeof<Sum>() === 1) {
      low = i8x16.sub(low, i8x16.add(i8x16.add(hitA, hitB), i8x16.add(hitC, hitD)));
      alive &= i8x16.bitmask(i8x16.le_u(low, most));
    } else {
      const weightA = v128.load(done, rowWeights);
      const weightB = v128.load(done, rowWeights + 16);
      low = addLow(addLow(low, hitA, weightA), hitB, weightB);
      high = addHigh(addHigh(high, hitA, weightA), hitB, weightB);
      const weightC = v128.load(done, rowWeights + 32);
      const weightD = v128.load(done, rowWeights + 48);
      low = addLow(addLow(low, hitC, weightC), hitD, weightD);
      high = addHigh(addHigh(high, hitC, weightC), hitD, weightD);
      alive &= i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.le_u(low, most), i16x8.le_u(high, most)));
    }
  }
  v128.store(out, low);
  if (sizeof<Sum>() === 2) v128.store(out, high, 16);
  rowsTaken = done;
  return alive;
}
