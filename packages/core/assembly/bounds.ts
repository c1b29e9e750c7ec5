// What one turn of lookahead proves about a set of secrets. Guesses are compared by grade (see
// `bestGrade`): a lower grade never has a higher floor.
import { bestGrade, canScan, TRIED_WITHOUT_SCAN } from "./collisions";
import { collisionsToReach, guessFloor } from "./cost";
import { fact, Known } from "./memo";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { columnOfSecret, countGroups } from "./split";
import { lookAheadWeighted } from "./weighted-bounds";
import { weighted } from "./weights";
import { leastFloor } from "./wide-scan";

/** Up to this size, trying the secrets one by one usually saves a scan. */
const TRIED_BEFORE_SCAN = 6;

function bestGradeOfSecrets(secrets: Secrets, pool: Pool): i32 {
  let most = 0;
  for (let i = 0; i < secrets.size && most < secrets.size; i++) {
    const secret = secrets.words[i];
    most = max(most, countGroups(secrets, pool, secret, columnOfSecret(pool, secret)));
  }
  return 2 * (secrets.size - most);
}

function floorAt(secrets: Secrets, grade: i32): i64 {
  return guessFloor(secrets.size, secrets.turns, grade >> 1, 1 - (grade & 1));
}

/**
 * What follows if a guess has this grade and none has a lower floor. It achieves its floor if two
 * turns are left, or if its only collision is a pair, which costs exactly 3.
 */
function concluded(secrets: Secrets, grade: i32): u64 {
  const cost = floorAt(secrets, grade);
  if (secrets.turns === 2 || grade < 2) return fact(cost, Known.Exact, 2);
  return grade < 4 ? fact(cost, Known.Exact, 3) : fact(cost, Known.Scanned, 0);
}

/** Bounds a set by counting collisions, giving up once its cost is shown to reach `limit`. */
export function lookAhead(secrets: Secrets, pool: Pool, limit: i64): u64 {
  if (pool.replies && !canScan(secrets, pool)) {
    const floor = leastFloor(secrets, pool, limit);
    return fact(floor, floor < limit ? Known.Scanned : Known.Floor, 0);
  }
  if (weighted) return lookAheadWeighted(secrets, pool, limit);
  const scannable = canScan(secrets, pool);
  let least = 0;
  if (secrets.size <= (scannable ? TRIED_BEFORE_SCAN : TRIED_WITHOUT_SCAN)) {
    const own = bestGradeOfSecrets(secrets, pool);
    if (floorAt(secrets, own) <= floorAt(secrets, 1)) return concluded(secrets, own);
    least = 1;
  }
  if (!scannable) return fact(floorAt(secrets, least), Known.Floor, 0);
  const enough = 2 * collisionsToReach(secrets, limit) + 1;
  const grade = bestGrade(secrets, pool, enough);
  return grade < enough ? concluded(secrets, grade) : fact(floorAt(secrets, grade), Known.Floor, 0);
}
