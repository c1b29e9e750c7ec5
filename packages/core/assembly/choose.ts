// Names the guess behind a cost, for writing a strategy out. The memo keeps only costs, so the
// guess is sought again, which is quick while the memo still has its groups.
import { guessFloor, UNBOUNDED } from "./cost";
import { meetsDemands } from "./demands";
import { Known, knownIn } from "./memo";
import { Span } from "./memory";
import { allMoves, contenders, likelyMoves } from "./moves";
import { narrow } from "./narrow";
import { Pool } from "./pool";
import { tableFits } from "./replies";
import { lookedAt, play, setWidth, solve } from "./search";
import { Secrets } from "./secrets";
import { glance, likeliestGuess } from "./sketch";
import { collided, countGroups, NO_COLUMN } from "./split";
import { weightOf } from "./weights";

/** Up to this size many guesses tie, and it is cheap to find the commonest. */
const MANY_TIES = 24;
/** Past this size, groups may need a search, and so a pool with a table. */
const SMALL = 8;

function achieves(secrets: Secrets, pool: Pool, word: i32, won: i32, cost: i64): bool {
  const groups = countGroups(secrets, pool, word, NO_COLUMN);
  if (groups === 1 || guessFloor(secrets.weight, secrets.turns, collided, won) > cost) return false;
  return play(secrets, pool, word, NO_COLUMN, secrets.size, cost + 1) <= cost;
}

function optimalGuess(secrets: Secrets, pool: Pool, floorOf: Span<i64>, wordCount: i32): i32 {
  setWidth(0);
  const cost = solve(secrets, pool, UNBOUNDED);
  const isLarge = secrets.size > MANY_TIES;
  if (isLarge) pool = narrow(pool, secrets);
  for (let i = 0; i < secrets.size; i++) {
    const secret = secrets.words[i];
    if (achieves(secrets, pool, secret, weightOf[secret], cost)) return secret;
  }
  if (isLarge) {
    const moves = allMoves(secrets, pool, contenders(secrets, pool, cost + 1), cost + 1);
    for (let rank = 0; rank < moves.count; rank++) {
      const word = moves.words[moves.at(rank)];
      if (achieves(secrets, pool, word, 0, cost)) return word;
    }
  } else if (secrets.size > SMALL) {
    pool = narrow(pool, secrets);
  }
  for (let word = 0; word < wordCount; word++) {
    const isLegal = floorOf[word] !== UNBOUNDED && meetsDemands(word);
    if (isLegal && achieves(secrets, pool, word, 0, cost)) return word;
  }
  return unreachable();
}

function bestOfLikely(secrets: Secrets, pool: Pool, width: i32): i32 {
  setWidth(width);
  if (tableFits(secrets.size, pool.count)) pool = narrow(pool, secrets);
  const moves = likelyMoves(secrets, pool, lookedAt(width), pool.count, UNBOUNDED);
  let best = 0;
  let limit = UNBOUNDED;
  for (let rank = 0; rank < min(width, moves.count); rank++) {
    const move = moves.at(rank);
    const cost = play(
      secrets,
      pool,
      moves.words[move],
      moves.columns[move],
      moves.mostGroups,
      limit,
    );
    if (cost < limit) best = moves.words[move];
    limit = min(limit, cost);
  }
  return best;
}

/**
 * The guess for three or more secrets with two or more turns, as found at this width, or by the
 * first plan if the width is negative. `floorOf` is unbounded for words that the root forbids.
 */
export function choose(
  secrets: Secrets,
  pool: Pool,
  width: i32,
  floorOf: Span<i64>,
  wordCount: i32,
): i32 {
  if (width === 0 || knownIn(glance(secrets, pool)) === Known.Exact) {
    return optimalGuess(secrets, pool, floorOf, wordCount);
  }
  return width < 0 ? likeliestGuess(secrets, pool) : bestOfLikely(secrets, pool, width);
}
