// Branch and bound. Each function takes a limit, and returns the true cost of a strategy if it
// finds one under the limit. Otherwise it returns a lower bound that is at least the limit.
import { lookAhead } from "./bounds";
import { achieved, LOSS, rounded, tally, worst } from "./cost";
import { demandCount, keepDemands } from "./demands";
import { costIn, fact, Known, knownIn, recall, recallTally, remember, worstIn } from "./memo";
import { release, Span, span, stackTop } from "./memory";
import { allMoves, contenders, likelyMoves, Moves } from "./moves";
import { narrow } from "./narrow";
import { Pool } from "./pool";
import { tableFits } from "./replies";
import { Secrets } from "./secrets";
import { Split, splitBy } from "./split";
import { weighted } from "./weights";
import { randomKey } from "./words";

/** Sets this small are searched in full at any width. */
const ALWAYS_EXACT = 14;
/** So are those up to this many times the width, if no loss is allowed: the bounds are then sharp. */
const EXACT_PER_WIDTH = 24;
/** With this many guesses to try, a pool of the set's own pays for itself. */
const WORTH_NARROWING = 300;
/** Past this size a scan takes ever longer, and adds ever less to the bound that the size gives. */
const SCANNED_LAST = 250;
/** From this size, a guess has several groups whose floors are far under their costs. */
const WORTH_SHARING = 200;
/** A guess that outlasts this many rounds of `raiseFloors` is probably under its limit. */
const SHARED_ROUNDS = 2;

/** How many guesses to try on each set, or 0 for all. Only then do results bound the optimum. */
let width = 0;

export function setWidth(value: i32): void {
  width = value;
}

/** The best guesses by estimate are ranked properly, this many for each one to be tried. */
export function lookedAt(tried: i32): i32 {
  return 40 + 16 * tried;
}

export function recallFor(secrets: Secrets, key: u64): u64 {
  const known = recall(key);
  if (weighted && knownIn(known) === Known.Exact) secrets.tally = recallTally(key);
  return known;
}

/** Adds one turn of lookahead to what was known of a set. */
function improve(secrets: Secrets, pool: Pool, known: u64, limit: i64): u64 {
  if (knownIn(known) !== Known.Floor || costIn(known) >= limit) return known;
  const found = lookAhead(secrets, pool, limit);
  return costIn(found) >= costIn(known) ? remember(secrets.key, found, secrets.tally) : known;
}

/** How much of a gap a group is asked to close, beside the others. Fitted to refuting openers. */
function shareOf(split: Split, group: i32): f64 {
  return <f64>split.weightAt(group) / sqrt(<f64>split.sizeAt(group));
}

/**
 * Tries to raise the groups' floors by `gap` in all, and returns how far they rose. The work of
 * raising one floor grows steeply with the rise, so each group is asked only for its share,
 * smallest first. What one cannot give falls to the larger ones.
 */
function raiseFloors(split: Split, pool: Pool, floors: Span<i64>, facts: Span<u64>, gap: i64): i64 {
  const mark = stackTop();
  const demandsBefore = demandCount;
  let shares: f64 = 0;
  for (let group = 0; group < split.openCount; group++) {
    if (knownIn(facts[group]) !== Known.Exact) shares += shareOf(split, group);
  }
  let risen: i64 = 0;
  for (let group = split.openCount - 1; group >= 0 && risen < gap; group--) {
    if (knownIn(facts[group]) === Known.Exact) continue;
    const share = shareOf(split, group);
    const asked = <i64>nearest((<f64>(gap - risen) * share) / max(share, shares));
    shares -= share;
    if (asked === 0) continue;
    const limit = floors[group] + asked;
    const cost = solve(split.secretsAt(group), pool, limit);
    keepDemands(demandsBefore);
    release(mark);
    if (cost < limit) facts[group] = fact(cost, Known.Exact, worst);
    risen += cost - floors[group];
    floors[group] = cost;
  }
  return risen;
}

/** The cost of a guess. All its groups are bounded, by ever dearer means, before any is solved. */
export function play(
  secrets: Secrets,
  pool: Pool,
  guess: i32,
  column: i32,
  mostGroups: i32,
  limit: i64,
): i64 {
  const mark = stackTop();
  const demandsBefore = demandCount;
  const split = splitBy(secrets, pool, guess, column);
  const count = split.openCount;
  const floors = span<i64>(count);
  const facts = span<u64>(count);
  const scratch = stackTop();
  let cost = split.settledCost;
  let deepest = split.worst;
  let plain = split.settledTally;
  for (let group = 0; group < count; group++) {
    floors[group] = split.floorAt(group, mostGroups);
    cost += floors[group];
  }
  for (let group = 0; group < count && cost < limit; group++) {
    facts[group] = recall(split.enter(group));
    keepDemands(demandsBefore);
    const gain = max<i64>(0, costIn(facts[group]) - floors[group]);
    floors[group] += gain;
    cost += gain;
  }
  let huge = 0;
  while (huge < count && split.sizeAt(huge) > SCANNED_LAST) huge++;
  for (let step = 0; step < count && cost < limit; step++) {
    const group = step + huge < count ? step + huge : count - 1 - step;
    if (knownIn(facts[group]) !== Known.Floor) continue;
    const allowance = limit - cost + floors[group];
    facts[group] = improve(split.secretsAt(group), pool, facts[group], allowance);
    keepDemands(demandsBefore);
    release(scratch);
    const gain = max<i64>(0, costIn(facts[group]) - floors[group]);
    floors[group] += gain;
    cost += gain;
  }
  if (width === 0 && secrets.size >= WORTH_SHARING && limit - cost < secrets.weight) {
    for (let round = 0; round < SHARED_ROUNDS && cost < limit; round++) {
      cost += raiseFloors(split, pool, floors, facts, limit - cost);
    }
  }
  for (let group = 0; group < count && cost < limit; group++) {
    if (knownIn(facts[group]) === Known.Exact && !weighted) {
      cost += costIn(facts[group]) - floors[group];
      deepest = max(deepest, 1 + worstIn(facts[group]));
      continue;
    }
    cost -= floors[group];
    cost += solve(split.secretsAt(group), pool, limit - cost);
    deepest = max(deepest, 1 + worst);
    plain += tally;
    keepDemands(demandsBefore);
    release(scratch);
  }
  release(mark);
  return achieved(cost, deepest, plain);
}

/** Improves on `best`, a fact whose cost is the limit so far, with the first `count` moves. */
function tryMoves(
  secrets: Secrets,
  pool: Pool,
  moves: Moves,
  count: i32,
  floor: i64,
  best: u64,
): u64 {
  for (let rank = 0; rank < min(count, moves.count) && costIn(best) > floor; rank++) {
    const move = moves.at(rank);
    const limit = costIn(best);
    if (moves.floors[move] >= limit) continue;
    const cost = play(
      secrets,
      pool,
      moves.words[move],
      moves.columns[move],
      moves.mostGroups,
      limit,
    );
    if (cost >= limit) continue;
    best = fact(cost, Known.Exact, worst);
    secrets.tally = tally;
  }
  return best;
}

function searchAll(secrets: Secrets, pool: Pool, floor: i64, limit: i64): u64 {
  let best = fact(limit, Known.Scanned, 0);
  // A loose limit would let every guess through, so those nearest the floor go first to lower it.
  const step = (secrets.weight - secrets.heaviest) / (secrets.size - 1);
  if (limit > floor + max(4, secrets.size / 8) * step) {
    const close = floor + (weighted ? 1 + step / 2 : 2);
    const near = allMoves(secrets, pool, contenders(secrets, pool, close), close);
    best = tryMoves(secrets, pool, near, 4, floor, best);
    if (costIn(best) <= floor) return best;
  }
  let others = contenders(secrets, pool, costIn(best));
  if (others.count >= WORTH_NARROWING && secrets.size < pool.secretCount) {
    pool = narrow(pool, secrets);
    others = contenders(secrets, pool, costIn(best));
  }
  const moves = allMoves(secrets, pool, others, costIn(best));
  return tryMoves(secrets, pool, moves, moves.count, floor, best);
}

function searchLikely(secrets: Secrets, pool: Pool, floor: i64, limit: i64): u64 {
  const moves = likelyMoves(secrets, pool, lookedAt(width), pool.count, limit);
  return tryMoves(secrets, pool, moves, width, floor, fact(limit, Known.Scanned, 0));
}

function decides(known: u64, limit: i64): bool {
  return knownIn(known) === Known.Exact || costIn(known) >= limit;
}

/** The cost of a set of three or more secrets with two or more turns. */
export function solve(secrets: Secrets, pool: Pool, limit: i64): i64 {
  limit = rounded(limit);
  const small = limit < LOSS ? EXACT_PER_WIDTH * width : ALWAYS_EXACT;
  const exact = width === 0 || secrets.size <= small;
  // What a narrow search finds is filed under its width, where no proof will meet it.
  const key = exact ? secrets.key : secrets.key + randomKey(~width);
  const mark = stackTop();
  let known = recallFor(secrets, key);
  if (!decides(known, limit))
    known = improve(secrets, pool, recallFor(secrets, secrets.key), limit);
  if (!decides(known, limit) && !pool.replies && (exact || tableFits(secrets.size, pool.count))) {
    pool = narrow(pool, secrets);
    known = improve(secrets, pool, known, limit);
  }
  if (!decides(known, limit)) {
    const floor = costIn(known);
    const outerWidth = width;
    if (exact) width = 0;
    known = exact
      ? searchAll(secrets, pool, floor, limit)
      : searchLikely(secrets, pool, floor, limit);
    width = outerWidth;
    // However many are lost, each secret but one takes two turns.
    if (knownIn(known) !== Known.Exact && limit % LOSS === 0) {
      known = fact(limit + 2 * secrets.weight - secrets.heaviest, Known.Scanned, 0);
    }
    remember(key, known, secrets.tally);
  }
  release(mark);
  return achieved(costIn(known), worstIn(known), secrets.tally);
}
