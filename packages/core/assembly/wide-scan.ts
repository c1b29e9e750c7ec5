// The scan for large sets. Most guesses are passed over on their ceiling alone.
import { groupCeiling, rarerMarks } from "./ceiling";
import { emptyList, List } from "./collections";
import { guessFloor } from "./cost";
import { spend } from "./effort";
import { columns, LANES, takeFirsts, writeFirsts } from "./firsts";
import { release, span, stackTop } from "./memory";
import { listLegal, Pool } from "./pool";
import { Secrets } from "./secrets";
import { weightOf } from "./weights";
import { slots } from "./words";

/**
 * The fewest groups with which a guess might have a floor under `limit`. At best it is the
 * heaviest secret, and each of the next heaviest is the first of a group.
 */
function groupsNeeded(secrets: Secrets, limit: i64): i32 {
  let groups = 0;
  for (let rest = secrets.weight; groups < secrets.size; groups++) {
    if (guessFloor(secrets.weight, secrets.turns, rest, secrets.heaviest) < limit) break;
    rest -= weightOf[secrets.words[groups]];
  }
  return groups;
}

/** Lists in `found` the columns whose floor is under `limit`; with no list, lowers `limit` to it. */
function scan(secrets: Secrets, pool: Pool, count: i32, limit: i64, found: List | null): i64 {
  const mark = stackTop();
  const legal = listLegal(pool, count);
  const rarer = rarerMarks(secrets, pool);
  const rows = span<usize>(secrets.size);
  for (let i = 0; i < secrets.size; i++) rows[i] = pool.rowOf(secrets.words[i]);
  let needed = groupsNeeded(secrets, limit);
  for (let next = 0; next < legal.count; ) {
    const first = next;
    let lanes = 0;
    for (; lanes < LANES && next < legal.count; next++) {
      const column = legal.items[next];
      columns[lanes] = column;
      lanes += i32(groupCeiling(pool.steps.from(column * slots), rarer) >= needed);
    }
    spend(slots * (next - first) + (lanes ? 80 + 3 * secrets.size : 0));
    if (lanes === 0) break;
    for (let lane = lanes; lane < LANES; lane++) columns[lane] = columns[0];
    writeFirsts(rows, secrets);
    for (let lane = 0; lane < LANES; lane++) {
      let floor = guessFloor(secrets.weight, secrets.turns, secrets.weight - takeFirsts(lane), 0);
      if (lane >= lanes || floor - secrets.heaviest >= limit) continue;
      const word = pool.words[columns[lane]];
      if (secrets.has(word)) floor -= weightOf[word];
      if (floor >= limit) continue;
      if (found) {
        found.push(columns[lane]);
        continue;
      }
      limit = floor;
      needed = groupsNeeded(secrets, limit);
    }
  }
  release(mark);
  return limit;
}

/** The least `guessFloor` of any legal guess, or `limit` if none is lower. */
export function leastFloor(secrets: Secrets, pool: Pool, limit: i64): i64 {
  return scan(secrets, pool, pool.core, limit, null);
}

export function columnsWithFloorUnder(secrets: Secrets, pool: Pool, limit: i64): List {
  const found = emptyList(pool.count);
  scan(secrets, pool, pool.count, limit, found);
  return found;
}
