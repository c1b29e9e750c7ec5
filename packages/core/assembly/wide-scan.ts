// The scan for large sets. Most guesses are passed over on two quick bounds, and the rest are
// counted a batch at a time.

import { MAX_SECRETS } from "./block";
import { countYeses, groupCeiling, rarerMarks } from "./ceiling";
import { emptyList, List } from "./collections";
import { collisionsToReach, guessFloor } from "./cost";
import { spend } from "./effort";
import { BATCH, batch, firsts, weighFirsts } from "./firsts";
import { lowScoreBounds } from "./low-scores";
import { release, Span, span, stackTop, zeroed } from "./memory";
import { listLegal, Pool } from "./pool";
import { Secrets } from "./secrets";
import { collisionsAmongFirst } from "./weighted-scan";
import { weighted, weightOf } from "./weights";
import { slots } from "./words";

/** By k, the weight of all but the k heaviest: the least that collides when there are k groups. */
function tailsOf(secrets: Secrets): Span<i32> {
  const tails = span<i32>(secrets.size + 1);
  tails[secrets.size] = 0;
  for (let i = secrets.size - 1; i >= 0; i--) tails[i] = tails[i + 1] + weightOf[secrets.words[i]];
  return tails;
}

/** How many secrets hold most of the weight, if they are few enough to scan alone; else 0. */
function heavyCount(secrets: Secrets, tails: Span<i32>): i32 {
  if (!weighted) return 0;
  const most = min(MAX_SECRETS, secrets.size / 3);
  let count = 0;
  while (count < most && tails[count] > secrets.weight / 4) count++;
  return tails[count] < secrets.weight / 3 ? count : 0;
}

/** By the column of a secret of the pool, what playing it wins at once. */
let wonBy = changetype<Span<u16>>(0);

function wonAt(pool: Pool, column: i32): i32 {
  return column < pool.secretCount ? wonBy[column] : 0;
}

/** Lists in `found` the batch's columns whose floor is under `limit`; with no list, lowers it. */
function judge(secrets: Secrets, pool: Pool, count: i32, limit: i64, found: List | null): i64 {
  weighFirsts(secrets, pool, count);
  for (let i = 0; i < count; i++) {
    const collisions = secrets.weight - firsts[i];
    const floor = guessFloor(secrets.weight, secrets.turns, collisions, wonAt(pool, batch[i]));
    if (floor >= limit) continue;
    if (found) found.push(batch[i]);
    else limit = floor;
  }
  return limit;
}

/** Fills the batch with the column of the lowest bound in each stretch of the list. */
function batchLikeliest(legal: List, bounds: Span<i32>): i32 {
  const stretch = legal.count / BATCH + 1;
  const columns = legal.items;
  let count = 0;
  for (let first = 0; first < legal.count; first += stretch) {
    let best = i64.MAX_VALUE;
    for (let i = first, end = min(first + stretch, legal.count); i < end; i++) {
      best = min(best, ((<i64>bounds[columns[i]]) << 32) | columns[i]);
    }
    batch[count++] = <i32>best;
  }
  return count;
}

function keepUnder(list: List, bounds: Span<i32>, budget: i32): void {
  const columns = list.items;
  let kept = 0;
  for (let i = 0, end = list.count; i < end; i++) {
    const column = columns[i];
    columns[kept] = column;
    kept += i32(bounds[column] < budget);
  }
  spend(3 * list.count);
  list.count = kept;
}

function scan(secrets: Secrets, pool: Pool, count: i32, limit: i64, found: List | null): i64 {
  const mark = stackTop();
  const size = secrets.size;
  const weight = secrets.weight;
  const turns = secrets.turns;
  const left = listLegal(pool, count);
  const yes = countYeses(secrets);
  wonBy = zeroed<u16>(pool.secretCount);
  for (let i = 0; i < size; i++) wonBy[pool.placeOf[secrets.words[i]]] = weightOf[secrets.words[i]];
  const tails = tailsOf(secrets);
  const heavy = heavyCount(secrets, tails);
  const bounds = heavy
    ? collisionsAmongFirst(secrets, pool, heavy, count, collisionsToReach(secrets, limit))
    : lowScoreBounds(secrets, pool, yes, count);
  // The sooner the limit falls, the more guesses are passed over.
  if (!found) limit = judge(secrets, pool, batchLikeliest(left, bounds), limit, null);
  keepUnder(left, bounds, collisionsToReach(secrets, limit + secrets.heaviest));

  const rarer = rarerMarks(secrets, pool, yes);
  spend(slots * left.count);
  let batched = 0;
  for (let i = 0, end = left.count; i < end; i++) {
    const column = left.items[i];
    const ceiling = groupCeiling(pool.steps.from(column * slots), rarer);
    let least = max(bounds[column], tails[min(size, ceiling)]);
    // Of the lighter secrets too, no more than the ceiling can be first in their groups.
    if (heavy) least = max(least, bounds[column] + tails[min(size, heavy + ceiling)]);
    batch[batched] = column;
    batched += i32(guessFloor(weight, turns, least, wonAt(pool, column)) < limit);
    if (batched < BATCH) continue;
    limit = judge(secrets, pool, batched, limit, found);
    batched = 0;
  }
  limit = judge(secrets, pool, batched, limit, found);
  release(mark);
  return limit;
}

/** The least `guessFloor` of any legal guess, or `limit` if none is lower. */
export function leastFloor(secrets: Secrets, pool: Pool, limit: i64): i64 {
  return scan(secrets, pool, pool.core, limit, null);
}

/** Unlike the scans of small sets, this gives the secrets their due for winning at once. */
export function columnsWithFloorUnder(secrets: Secrets, pool: Pool, limit: i64): List {
  const found = emptyList(pool.count);
  scan(secrets, pool, pool.count, limit, found);
  return found;
}
