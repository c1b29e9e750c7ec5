// The scan of collisions.ts under weights. Secrets come heaviest first, so one whose reply matches
// an earlier one's is not the heaviest of its group, and its weight is that of a collision.
import { emptyList, List } from "./collections";
import { MAX_SECRETS } from "./collisions";
import { spend } from "./effort";
import { release, Span, stackTop } from "./memory";
import { legalColumns, listLegal, Pool } from "./pool";
import { Secrets } from "./secrets";
import { weightOf } from "./weights";

/** Sums stop at this, so one that has reached it is only a lower bound. */
const MAX_SUM = 0xffff;
const earlier = memory.data(16 * MAX_SECRETS, 16);
const sums = changetype<Span<u16>>(memory.data(32, 16));

/** Of the `alive` lanes of a block, those whose collisions weigh under `budget`; see `sums`. */
function survivors(secrets: Secrets, pool: Pool, first: i32, alive: i32, budget: i32): i32 {
  const under = i16x8.splat(<i16>budget);
  let low = i16x8.splat(0);
  let high = low;
  let row = 0;
  for (; alive && row < secrets.size; row++) {
    const secret = secrets.words[row];
    const mine = v128.load(pool.rowOf(secret) + first);
    let hit = i8x16.splat(0);
    for (let at: usize = 0; at < <usize>row * 16; at += 16) {
      hit = v128.or(hit, i8x16.eq(mine, v128.load(at, earlier)));
    }
    v128.store(<usize>row * 16, mine, earlier);
    const weight = i16x8.splat(weightOf[secret]);
    low = i16x8.add_sat_u(low, v128.and(weight, i16x8.extend_low_i8x16_s(hit)));
    high = i16x8.add_sat_u(high, v128.and(weight, i16x8.extend_high_i8x16_s(hit)));
    alive &= i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.lt_u(low, under), i16x8.lt_u(high, under)));
  }
  v128.store(sums.address, low);
  v128.store(sums.address, high, 16);
  spend(4 + ((row * (row + 16)) >> 2));
  return alive;
}

/** A lower bound on the weight of any legal guess's collisions, which is at most `toBeat`. */
export function lightestCollisions(secrets: Secrets, pool: Pool, toBeat: i32): i32 {
  const mark = stackTop();
  const legal = legalColumns(pool, pool.core);
  let least = min(toBeat, MAX_SUM);
  for (let first = 0; least > 0 && first < pool.core; first += 16) {
    let lanes = survivors(secrets, pool, first, legal[first >> 4], least);
    for (; lanes; lanes &= lanes - 1) least = min(least, <i32>sums[ctz(lanes)]);
  }
  release(mark);
  return least;
}

/** Includes every legal column whose collisions weigh under `budget`. */
export function columnsLighter(secrets: Secrets, pool: Pool, budget: i32): List {
  if (budget > MAX_SUM) return listLegal(pool, pool.count);
  const found = emptyList(pool.count);
  const legal = legalColumns(pool, pool.count);
  for (let first = 0; budget > 0 && first < pool.count; first += 16) {
    let lanes = survivors(secrets, pool, first, legal[first >> 4], budget);
    for (; lanes; lanes &= lanes - 1) found.push(first + ctz(lanes));
  }
  return found;
}
