// Which guesses to try on a set of secrets, and in what order.

import { List, sort } from "./collections";
import { canScan, columnsUnder } from "./collisions";
import { collisionsToReach, guessFloor } from "./cost";
import { questionWorth, sortByEstimate } from "./estimate";
import { Families, familiesOf, riskOf } from "./families";
import { record, Span, span } from "./memory";
import { legalByEstimate } from "./narrow";
import { listLegal, Pool } from "./pool";
import { Secrets } from "./secrets";
import { collided, columnOfSecret, countGroups, NO_COLUMN, replies, usualTotal } from "./split";
import { columnsLighter } from "./weighted-scan";
import { weighted, weightOf } from "./weights";
import { columnsWithFloorUnder } from "./wide-scan";

/** Guesses, the likeliest to be best first. */
@unmanaged
export class Moves {
  count: i32;
  /** The most groups that any guess makes, as far as the guesses looked at show. */
  mostGroups: i32;
  /** A rank above an index into the lists below. */
  order!: Span<i64>;
  words!: Span<i32>;
  columns!: Span<i32>;
  floors!: Span<i64>;
  /** If set, their risk counts in the ranking. */
  families: Families | null;

  @inline
  at(rank: i32): i32 {
    return <i32>this.order[rank];
  }

  /** Adds a guess, unless it tells nothing or its floor reaches `limit`. */
  consider(secrets: Secrets, pool: Pool, word: i32, column: i32, canWin: bool, limit: i64): void {
    const groups = countGroups(secrets, pool, word, column);
    const won = canWin ? <i32>weightOf[word] : 0;
    const floor = guessFloor(secrets.weight, secrets.turns, collided, won);
    this.mostGroups = max(this.mostGroups, groups);
    if (floor >= limit || (groups === 1 && !canWin)) return;
    let rank = secrets.turns === 2 ? 2 * collided - i32(canWin) : usualTotal - 16 * won;
    const families = this.families;
    if (families) rank += riskOf(secrets, families, word, replies);
    const index = this.count++;
    this.order[index] = ((<i64>rank) << 32) | index;
    this.words[index] = word;
    this.columns[index] = column;
    this.floors[index] = floor;
  }
}

function emptyMoves(capacity: i32): Moves {
  const moves = record<Moves>();
  moves.count = 0;
  moves.mostGroups = 0;
  moves.families = null;
  moves.order = span<i64>(capacity);
  moves.words = span<i32>(capacity);
  moves.columns = span<i32>(capacity);
  moves.floors = span<i64>(capacity);
  return moves;
}

function scansWide(secrets: Secrets, pool: Pool): bool {
  return pool.replies !== 0 && !canScan(secrets, pool);
}

/**
 * Includes every legal column whose floor is under `limit`, in order. Only a wide scan is sure to
 * include those that are secrets.
 */
export function contenders(secrets: Secrets, pool: Pool, limit: i64): List {
  if (scansWide(secrets, pool)) return columnsWithFloorUnder(secrets, pool, limit);
  if (!pool.replies) return listLegal(pool, pool.count);
  const budget = collisionsToReach(secrets, limit);
  return weighted ? columnsLighter(secrets, pool, budget) : columnsUnder(secrets, pool, budget);
}

/** All the secrets and contenders whose floor is under `limit`. */
export function allMoves(secrets: Secrets, pool: Pool, others: List, limit: i64): Moves {
  const moves = emptyMoves(secrets.size + others.count);
  // No column that was left out makes more groups than this.
  if (others.count < pool.count) {
    moves.mostGroups = secrets.size - (weighted ? 0 : collisionsToReach(secrets, limit));
  }
  const listsSecrets = scansWide(secrets, pool);
  for (let i = 0; i < secrets.size && !listsSecrets; i++) {
    const secret = secrets.words[i];
    moves.consider(secrets, pool, secret, columnOfSecret(pool, secret), true, limit);
  }
  for (let i = 0; i < others.count; i++) {
    const column = others.items[i];
    const word = pool.words[column];
    const canWin = secrets.has(word);
    if (listsSecrets || !canWin) moves.consider(secrets, pool, word, column, canWin, limit);
  }
  sort(moves.order, moves.count);
  return moves;
}

/** Up to `count` secrets and `count` others from the first `reach` columns, picked by estimate. */
export function likelyMoves(
  secrets: Secrets,
  pool: Pool,
  count: i32,
  reach: i32,
  limit: i64,
): Moves {
  const moves = emptyMoves(min(count, secrets.size) + min(count, pool.count));
  const worth = questionWorth(secrets);
  if (secrets.turns > 2) moves.families = familiesOf(secrets);
  const own =
    secrets.size > count ? sortByEstimate(secrets.words, secrets.size, worth) : secrets.words;
  for (let i = 0; i < min(count, secrets.size); i++) {
    moves.consider(secrets, pool, own[i], columnOfSecret(pool, own[i]), true, limit);
  }
  const others = legalByEstimate(pool, min(reach, pool.count), worth);
  for (let i = 0; i < min(count, others.count); i++) {
    const word = others.items[i];
    if (!secrets.has(word)) moves.consider(secrets, pool, word, NO_COLUMN, false, limit);
  }
  sort(moves.order, moves.count);
  return moves;
}
