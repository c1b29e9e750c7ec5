// One number ranks strategies. Each turn costs 1 for every secret still unsolved, and a secret
// never solved costs LOSS on top. With t turns, that is total + losses * (LOSS + t): fewest losses
// first, then least total, and the cost of a guess is the size of the set plus its groups' costs.
// Under weights, read "weight" for every count of secrets.
import { Secrets } from "./secrets";

export const LOSS: i64 = 1 << 30;
export const UNBOUNDED: i64 = (<i64>1) << 51;

/** The most guesses that a win needs, in the strategy whose cost was returned last. */
export let worst = 0;

/** Under weights, what that strategy would cost if they were all 1. */
export let tally: i64 = 0;

export function achieved(cost: i64, guesses: i32, plainCost: i64): i64 {
  tally = plainCost;
  worst = guesses;
  return cost;
}

/**
 * What a collision costs at least. A guess that splits n secrets into g groups has n - g
 * collisions. The next guess can win only one secret of each group, so each collision is a secret
 * that needs a third turn, or is lost if there is none. Under weights, the secret that is won is at
 * best the group's heaviest, so the collisions weigh at least as much as all the others.
 */
function collisionCost(turns: i32): i64 {
  return turns === 2 ? LOSS : 1;
}

/** A lower bound on the cost of a guess, which is exact with two turns left. */
export function guessFloor(weight: i32, turns: i32, collisions: i32, wonAtOnce: i32): i64 {
  return 2 * weight - wonAtOnce + collisions * collisionCost(turns);
}

/**
 * A lower bound on the cost of a set that no guess splits into more than `mostGroups` groups.
 * Exact for one or two secrets, and for fewer than two turns.
 */
export function setFloor(size: i32, turns: i32, mostGroups: i32): i64 {
  if (turns === 0) return size * LOSS;
  if (turns === 1) return size + (size - 1) * LOSS;
  return guessFloor(size, turns, max(0, size - mostGroups), 1);
}

/** A limit a little under a whole number of losses allows just what that whole number does. */
export function rounded(limit: i64): i64 {
  return limit & (LOSS >> 1) ? (limit | (LOSS - 1)) + 1 : limit;
}

/** The fewest collisions that lift a guess that cannot win to `limit` or more; at most all. */
export function collisionsToReach(secrets: Secrets, limit: i64): i32 {
  const gap = limit - 2 * secrets.weight;
  if (gap <= 0) return 0;
  const all = secrets.weight - secrets.heaviest;
  return <i32>min<i64>(all, secrets.turns === 2 ? (gap + LOSS - 1) / LOSS : gap);
}
