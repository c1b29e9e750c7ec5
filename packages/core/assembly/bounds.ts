// What one turn of lookahead proves about a set of secrets.
import { canScan, fewestCollisions } from "./collisions";
import { collisionsToReach, guessFloor } from "./cost";
import { fact, Known } from "./memo";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { countGroups, NO_COLUMN } from "./split";

/** Trying each secret against the rest takes quadratic time, and rarely settles a large set. */
const MAX_TRIED = 252;

export function columnOfSecret(pool: Pool, secret: i32): i32 {
  return pool.replies ? pool.placeOf[secret] : NO_COLUMN;
}

function fewestAmongSecrets(secrets: Secrets, pool: Pool): i32 {
  let most = 0;
  for (let i = 0; i < secrets.size && most < secrets.size; i++) {
    const secret = secrets.words[i];
    most = max(most, countGroups(secrets, pool, secret, columnOfSecret(pool, secret)));
  }
  return secrets.size - most;
}

/**
 * The floor of the guess with the lowest floor. That guess achieves it if two turns are left, or
 * if its only collision is a pair, which costs exactly 3.
 */
function bestFloor(secrets: Secrets, collisions: i32, canWin: bool): u64 {
  const cost = guessFloor(secrets.size, secrets.turns, collisions, canWin);
  if (secrets.turns === 2 || collisions === 0) return fact(cost, Known.Exact, 2);
  return collisions === 1 ? fact(cost, Known.Exact, 3) : fact(cost, Known.Scanned, 0);
}

/** Bounds a set by counting collisions, giving up once its cost is shown to reach `limit`. */
export function lookAhead(secrets: Secrets, pool: Pool, limit: i64): u64 {
  const size = secrets.size;
  const turns = secrets.turns;
  if (size > MAX_TRIED) return fact(guessFloor(size, turns, 0, true), Known.Floor, 0);
  const own = fewestAmongSecrets(secrets, pool);
  // Another guess lacks the chance to win, so it must collide less often to have a lower floor.
  const toBeat = collisionsToReach(size, turns, guessFloor(size, turns, own, true));
  if (toBeat === 0) return bestFloor(secrets, own, true);
  const budget = canScan(secrets, pool) ? min(toBeat, collisionsToReach(size, turns, limit)) : 0;
  const fewest = budget ? fewestCollisions(secrets, pool, budget) : 0;
  if (fewest < budget) return bestFloor(secrets, fewest, false);
  if (budget === toBeat) return bestFloor(secrets, own, true);
  return fact(guessFloor(size, turns, budget, false), Known.Floor, 0);
}
