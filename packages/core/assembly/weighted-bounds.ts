// What one turn of lookahead proves under weights. A set costs at least the least `guessFloor` of
// any guess, and a guess costs just its floor if two turns are left or no group exceeds a pair.
import { canScan, TRIED_WITHOUT_SCAN } from "./collisions";
import { collisionsToReach, guessFloor, UNBOUNDED } from "./cost";
import { fact, Known } from "./memo";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { collided, columnOfSecret, countGroups, largestGroup } from "./split";
import { lightestCollisions, lightestFloor, MAX_SUM } from "./weighted-scan";
import { weightOf } from "./weights";

/** A set that outweighs its heaviest secret by so much has too many to try one by one. */
const TRIED_BEFORE_SCAN = 10;
/** So has one of more words than this, however light they are. */
const MOST_TRIED = 26;

export function lookAheadWeighted(secrets: Secrets, pool: Pool, limit: i64): u64 {
  const weight = secrets.weight;
  const turns = secrets.turns;
  const scannable = canScan(secrets, pool);
  if (!scannable && secrets.size > TRIED_WITHOUT_SCAN) {
    return fact(guessFloor(weight, turns, 0, secrets.heaviest), Known.Floor, 0);
  }
  const hasMany = weight > TRIED_BEFORE_SCAN * secrets.heaviest || secrets.size > MOST_TRIED;
  if (scannable && hasMany && turns > 2 && weight <= MAX_SUM) {
    const floor = lightestFloor(secrets, pool, limit);
    return fact(floor, floor < limit ? Known.Scanned : Known.Floor, 0);
  }
  let own = UNBOUNDED;
  /** The worst case of the secret with that floor, if it is known to achieve it. */
  let deepest = 0;
  for (let i = 0; i < secrets.size; i++) {
    const secret = secrets.words[i];
    // Later secrets are lighter, and so win less.
    if (guessFloor(weight, turns, 0, weightOf[secret]) >= own) break;
    const groups = countGroups(secrets, pool, secret, columnOfSecret(pool, secret));
    const floor = guessFloor(weight, turns, collided, weightOf[secret]);
    if (floor >= own) continue;
    own = floor;
    deepest = turns === 2 || largestGroup === 1 ? 2 : largestGroup === 2 ? 3 : 0;
    secrets.tally = guessFloor(secrets.size, turns, secrets.size - groups, 1);
  }
  const enough = collisionsToReach(secrets, min(own, limit));
  const lightest = scannable && enough > 0 ? lightestCollisions(secrets, pool, enough) : 0;
  const other = guessFloor(weight, turns, lightest, 0);
  if (own <= other && deepest) return fact(own, Known.Exact, deepest);
  const complete = own <= other || (scannable && lightest < enough);
  return fact(min(own, other), complete ? Known.Scanned : Known.Floor, 0);
}
