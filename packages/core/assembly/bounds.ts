// What one turn of lookahead proves about a set of secrets. Guesses are compared by grade (see
// `bestGrade`): a lower grade never has a higher floor.
import { bestGrade, canScan } from "./collisions";
import { collisionsToReach, guessFloor } from "./cost";
import { fact, Known } from "./memo";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { countGroups, NO_COLUMN } from "./split";

/** Up to this size, trying the secrets one by one usually saves a scan. */
const TRIED_BEFORE_SCAN = 6;
/** Trying each secret against the rest takes quadratic time, and rarely settles a large set. */
const TRIED_WITHOUT_SCAN = 64;

export function columnOfSecret(pool: Pool, secret: i32): i32 {
  return pool.replies ? pool.placeOf[secret] : NO_COLUMN;
}

function bestGradeOfSecrets(secrets: Secrets, pool: Pool): i32 {
  let most = 0;
  for (let i = 0; i < secrets.size && most < secrets.size; i++) {
    const secret = secrets.words[i];
    most = max(most, countGroups(secrets, pool, secret, columnOfSecret(pool, secret)));
  }
  return 2 * (secrets.size - most);
}

function floorAt(secrets: Secrets, grade: i32): i64 {
  return guessFloor(secrets.size, secrets.turns, grade >> 1, grade % 2 === 0);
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
  const scannable = canScan(secrets, pool);
  let least = 0;
  if (secrets.size <= (scannable ? TRIED_BEFORE_SCAN : TRIED_WITHOUT_SCAN)) {
    const own = bestGradeOfSecrets(secrets, pool);
    if (floorAt(secrets, own) <= floorAt(secrets, 1)) return concluded(secrets, own);
    least = 1;
  }
  if (!scannable) return fact(floorAt(secrets, least), Known.Floor, 0);
  const enough = 2 * collisionsToReach(secrets.size, secrets.turns, limit) + 1;
  const grade = bestGrade(secrets, pool, enough);
  return grade < enough ? concluded(secrets, grade) : fact(floorAt(secrets, grade), Known.Floor, 0);
}
