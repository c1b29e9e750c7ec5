// The scan of collisions.ts under weights. Secrets come heaviest first, so one whose reply matches
// an earlier one's is not the heaviest of its group, and its weight is that of a collision.

import { fetchAhead, rows, rowsTaken, rowWeights, scanBlock } from "./block";
import { emptyList, List } from "./collections";
import { collisionsToReach, guessFloor } from "./cost";
import { spend } from "./effort";
import { release, Span, span, stackTop } from "./memory";
import { legalColumns, listLegal, Pool } from "./pool";
import { Secrets } from "./secrets";
import { weightOf } from "./weights";

/** Sums stop at this, so one that has reached it is only a lower bound. */
export const MAX_SUM = 0xffff;
const sums = changetype<Span<u16>>(memory.data(32, 16));
let rowCount = 0;

/** The loop takes four rows at a time, so the last is repeated, with no weight. */
function loadRows(secrets: Secrets, pool: Pool, count: i32): void {
  rowCount = (count + 3) & ~3;
  for (let i = 0; i < rowCount; i++) {
    const secret = secrets.words[min(i, count - 1)];
    rows[i] = pool.rowOf(secret);
    v128.store(<usize>i * 16, i16x8.splat(i < count ? weightOf[secret] : 0), rowWeights);
  }
}

/**
 * Of the `alive` lanes of a block, those whose collisions weigh under `budget`, which is at least
 * 1. Writes their weights to `out`, and a lower bound for each of the other lanes.
 */
function survivors(pool: Pool, first: i32, alive: i32, budget: i32, out: Span<u16>): i32 {
  const most = i16x8.splat(<i16>(budget - 1));
  inline.always(fetchAhead(pool, first, rowCount));
  alive = inline.always(scanBlock<u16>(first, rowCount, alive, most, out.address));
  spend(4 + <i32>((rowsTaken * (rowsTaken + 384)) >> 11));
  return alive;
}

/** A lower bound on the weight of any legal guess's collisions, which is at most `toBeat`. */
export function lightestCollisions(secrets: Secrets, pool: Pool, toBeat: i32): i32 {
  const mark = stackTop();
  const legal = legalColumns(pool, pool.core);
  loadRows(secrets, pool, secrets.size);
  let least = min(toBeat, MAX_SUM);
  for (let first = 0; least > 0 && first < pool.core; first += 16) {
    let lanes = survivors(pool, first, legal[first >> 4], least, sums);
    for (; lanes; lanes &= lanes - 1) least = min(least, <i32>sums[ctz(lanes)]);
  }
  release(mark);
  return least;
}

/** The least `guessFloor` of any legal guess, or `limit`. The set must weigh at most `MAX_SUM`. */
export function lightestFloor(secrets: Secrets, pool: Pool, limit: i64): i64 {
  const mark = stackTop();
  const legal = legalColumns(pool, pool.core);
  loadRows(secrets, pool, secrets.size);
  for (let first = 0; first < pool.core; first += 16) {
    const mayWin = first < pool.secretCount ? secrets.heaviest : 0;
    const budget = collisionsToReach(secrets, limit + mayWin);
    if (budget === 0) break;
    for (
      let lanes = survivors(pool, first, legal[first >> 4], budget, sums);
      lanes;
      lanes &= lanes - 1
    ) {
      const word = pool.words[first + ctz(lanes)];
      const won = secrets.has(word) ? <i32>weightOf[word] : 0;
      limit = min(limit, guessFloor(secrets.weight, secrets.turns, sums[ctz(lanes)], won));
    }
  }
  release(mark);
  return limit;
}

/** Includes every legal column whose collisions weigh under `budget`. */
export function columnsLighter(secrets: Secrets, pool: Pool, budget: i32): List {
  if (budget > MAX_SUM) return listLegal(pool, pool.count);
  const found = emptyList(pool.count);
  const legal = legalColumns(pool, pool.count);
  loadRows(secrets, pool, secrets.size);
  for (let first = 0; budget > 0 && first < pool.count; first += 16) {
    let lanes = survivors(pool, first, legal[first >> 4], budget, sums);
    for (; lanes; lanes &= lanes - 1) found.push(first + ctz(lanes));
  }
  return found;
}

/**
 * For the first `columns`, a lower bound on the weight that collides among the `count` heaviest
 * secrets. A legal column's is not raised much past `enough`.
 */
export function collisionsAmongFirst(
  secrets: Secrets,
  pool: Pool,
  count: i32,
  columns: i32,
  enough: i32,
): Span<i32> {
  const bounds = span<i32>(columns + 16);
  const legal = legalColumns(pool, columns);
  const budget = max(1, min(enough, MAX_SUM));
  loadRows(secrets, pool, count);
  for (let first = 0; first < columns; first += 16) {
    survivors(pool, first, legal[first >> 4], budget, sums);
    for (let lane = 0; lane < 16; lane++) bounds[first + lane] = sums[lane];
  }
  return bounds;
}
