// How one guess divides a set of secrets into groups that get the same reply.
import { sort } from "./collections";
import { guessFloor, setFloor } from "./cost";
import { addDemands, demandsKey } from "./demands";
import { spend } from "./effort";
import { record, Span, span, zeroed } from "./memory";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { weighted, weightOf } from "./weights";
import {
  candidateCount,
  digitsOf,
  MAX_QUESTIONS,
  questionsOf,
  replyCount,
  slots,
  wordKeys,
} from "./words";

/** The column of a guess that is not in the pool, or whose column is not known. */
export const NO_COLUMN = -1;

export function columnOfSecret(pool: Pool, secret: i32): i32 {
  return pool.replies ? pool.placeOf[secret] : NO_COLUMN;
}

/** By the index of a secret, its reply to the guess that was looked at last. */
export let replies = changetype<Span<i32>>(0);

// Scratch space. Those indexed by question or by reply are all 0 between uses.
const digitOf = changetype<Span<i32>>(memory.data(4 * MAX_QUESTIONS, 16));
let sizeOf = changetype<Span<i32>>(0);
let keyOf = changetype<Span<u64>>(0);
let restOf = changetype<Span<i32>>(0);
let headOf = changetype<Span<i32>>(0);
let distinct = changetype<Span<i32>>(0);
/** Sixteen times the usual cost of a group, by size: a curve fitted to solved positions. */
let usualCost = changetype<Span<i32>>(0);

export function reserveSplits(): void {
  sizeOf = zeroed<i32>(replyCount);
  keyOf = zeroed<u64>(replyCount);
  restOf = zeroed<i32>(replyCount);
  headOf = span<i32>(replyCount);
  replies = span<i32>(candidateCount);
  distinct = span<i32>(candidateCount + 1);
  usualCost = span<i32>(candidateCount + 1);
  for (let size = 1; size <= candidateCount; size++) {
    const bits = max<f32>(0, Mathf.log2(<f32>size / 2));
    usualCost[size] = 16 * (2 * size - 1) + <i32>(0.8 * <f32>size * bits * sqrt(bits));
  }
}

function findReplies(secrets: Secrets, pool: Pool, guess: i32, column: i32): void {
  const size = secrets.size;
  const words = secrets.words;
  const out = replies;
  if (pool.replies && column !== NO_COLUMN) {
    spend(20 + 3 * size);
    const cell = pool.replies + column;
    const placeOf = pool.placeOf;
    const rowBytes = pool.rowBytes;
    for (let i = 0; i < size; i++) out[i] = load<u8>(cell + placeOf[words[i]] * rowBytes);
    return;
  }
  const perWord = slots;
  spend(50 + size * perWord);
  const asked = questionsOf(guess);
  const digits = digitsOf(guess);
  for (let slot = 0; slot < perWord; slot++) digitOf[asked[slot]] = digits[slot];
  for (let i = 0; i < size; i++) {
    const yes = questionsOf(words[i]);
    let reply = 0;
    for (let slot = 0; slot < perWord; slot += 2) {
      reply += digitOf[yes[slot]] + digitOf[yes[slot + 1]];
    }
    out[i] = reply;
  }
  for (let slot = 0; slot < perWord; slot++) digitOf[asked[slot]] = 0;
}

/** Sixteen times what the groups that `countGroups` found last would usually cost. */
export let usualTotal = 0;
/** The weight of their collisions. */
export let collided = 0;
/** Under weights, the size of the largest. */
export let largestGroup = 0;

function weighGroups(secrets: Secrets): i32 {
  let groups = 0;
  for (let i = 0; i < secrets.size; i++) {
    const reply = replies[i];
    const earlier = sizeOf[reply];
    sizeOf[reply] = earlier + 1;
    restOf[reply] += select<i32>(weightOf[secrets.words[i]], 0, earlier);
    distinct[groups] = reply;
    groups += i32(earlier === 0);
  }
  collided = 0;
  largestGroup = 1;
  usualTotal = 16 * secrets.weight;
  for (let i = 0; i < groups; i++) {
    const reply = distinct[i];
    const size = sizeOf[reply];
    sizeOf[reply] = 0;
    if (size === 1) continue;
    // What a group costs beyond one turn each falls on the words other than its heaviest.
    usualTotal += <i32>(
      ((<f32>(usualCost[size] - 16 * size) * <f32>restOf[reply]) / <f32>(size - 1))
    );
    collided += restOf[reply];
    largestGroup = max(largestGroup, size);
    restOf[reply] = 0;
  }
  spend(4 * secrets.size);
  return groups;
}

export function countGroups(secrets: Secrets, pool: Pool, guess: i32, column: i32): i32 {
  findReplies(secrets, pool, guess, column);
  if (weighted) return weighGroups(secrets);
  const sizes = sizeOf;
  const found = distinct;
  const replyOf = replies;
  let groups = 0;
  for (let i = 0, size = secrets.size; i < size; i++) {
    const reply = replyOf[i];
    const earlier = sizes[reply];
    sizes[reply] = earlier + 1;
    found[groups] = reply;
    groups += i32(earlier === 0);
  }
  let total = 0;
  for (let i = 0; i < groups; i++) {
    total += usualCost[sizes[found[i]]];
    sizes[found[i]] = 0;
  }
  usualTotal = total;
  collided = secrets.size - groups;
  return groups;
}

/** Adds the turns and the demands now in force to the sum of a set's keys. */
export function positionKey(words: u64, turns: i32): u64 {
  return words + demandsKey + <u64>turns * 0xd1342543de82ef95;
}

/** The groups of one guess. Those whose cost is plain are settled; the rest are open. */
@unmanaged
export class Split {
  secrets!: Secrets;
  guess: i32;
  /** The cost of this turn and of the settled groups. */
  settledCost: i64;
  /** The same if all weights were 1. */
  settledTally: i64;
  /** The most guesses, this one included, that any win so far needs. */
  worst: i32;
  openCount: i32;
  /** For each open group, largest first: its size, above the index of its first secret. */
  open!: Span<i64>;
  /** By the index of a group's first secret, the sum of its words' keys. */
  keys!: Span<u64>;
  /** By the index of a secret, the index of the next in its group. */
  next!: Span<i32>;

  @inline
  sizeAt(group: i32): i32 {
    return <i32>-(this.open[group] >> 32);
  }

  /** The weight of a group's `count` heaviest secrets, or of all. */
  weightAt(group: i32, count: i32 = i32.MAX_VALUE): i32 {
    const size = min(count, this.sizeAt(group));
    if (!weighted) return size;
    let weight = 0;
    for (let i = 0, at = <i32>this.open[group]; i < size; i++, at = this.next[at]) {
      weight += weightOf[this.secrets.words[at]];
    }
    return weight;
  }

  /**
   * See `setFloor`. Under weights, the next guess wins at most the heaviest word, and the
   * heaviest are at best the firsts of its groups.
   */
  @inline
  floorAt(group: i32, mostGroups: i32): i64 {
    const turns = this.secrets.turns - 1;
    if (!weighted) return setFloor(this.sizeAt(group), turns, mostGroups);
    const heaviest = weightOf[this.secrets.words[<i32>this.open[group]]];
    const weight = this.weightAt(group);
    const firsts = this.sizeAt(group) > mostGroups ? this.weightAt(group, mostGroups) : weight;
    return guessFloor(weight, turns, weight - firsts, heaviest);
  }

  /** Adds the demands of a group's reply, and returns the key of the position that it leaves. */
  enter(group: i32): u64 {
    const first = <i32>this.open[group];
    addDemands(this.guess, this.secrets.words[first]);
    const turns = min(this.secrets.turns - 1, this.sizeAt(group));
    return positionKey(this.keys[first], turns);
  }

  /** Enters a group, and lists its secrets. */
  secretsAt(group: i32): Secrets {
    const part = record<Secrets>();
    part.size = this.sizeAt(group);
    part.turns = min(this.secrets.turns - 1, part.size);
    part.weight = this.weightAt(group);
    part.key = this.enter(group);
    part.words = span<i32>(part.size);
    for (let i = 0, at = <i32>this.open[group]; i < part.size; i++, at = this.next[at]) {
      part.words[i] = this.secrets.words[at];
    }
    return part;
  }
}

/** In a settled group nothing beats trying the words in turn, and the heaviest had best go first. */
function settledWeight(split: Split, groups: i32): i64 {
  const secrets = split.secrets;
  const turns = secrets.turns - 1;
  let rest = secrets.weight;
  let firsts = 0;
  for (let i = 0; i < groups; i++) {
    const word = secrets.words[headOf[distinct[i]]];
    rest -= weightOf[word];
    if (word !== split.guess) firsts += weightOf[word];
  }
  for (let group = 0; group < split.openCount; group++) {
    const heaviest = <i32>weightOf[secrets.words[<i32>split.open[group]]];
    firsts -= heaviest;
    rest -= split.weightAt(group) - heaviest;
  }
  const single = setFloor(1, turns, 1);
  return secrets.weight + firsts * single + rest * (setFloor(2, turns, 2) - single);
}

export function splitBy(secrets: Secrets, pool: Pool, guess: i32, column: i32): Split {
  const size = secrets.size;
  const split = record<Split>();
  const open = span<i64>(size / 3 + 1);
  const keys = span<u64>(size);
  const next = span<i32>(size);
  findReplies(secrets, pool, guess, column);
  const words = secrets.words;
  const sizes = sizeOf;
  const sums = keyOf;
  const heads = headOf;
  const found = distinct;
  let groups = 0;
  for (let i = size - 1; i >= 0; i--) {
    const reply = replies[i];
    const earlier = sizes[reply];
    sizes[reply] = earlier + 1;
    sums[reply] += wordKeys[words[i]];
    next[i] = heads[reply];
    heads[reply] = i;
    found[groups] = reply;
    groups += i32(earlier === 0);
  }

  const turns = secrets.turns - 1;
  const largestSettled = turns < 2 ? size : 2;
  let openCount = 0;
  let settled = 0;
  for (let i = 0; i < groups; i++) {
    const reply = found[i];
    const members = sizes[reply];
    keys[heads[reply]] = sums[reply];
    open[openCount] = ((<i64>-members) << 32) | heads[reply];
    openCount += i32(members > largestSettled);
    settled += select<i32>(0, members, members > largestSettled);
    sizes[reply] = 0;
    sums[reply] = 0;
  }
  sort(open, openCount);

  // Of the settled secrets, one may be the guess, and one of each other group is tried next.
  const won = i32(secrets.has(guess));
  const firsts = groups - openCount - won;
  const others = settled - won - firsts;
  const single = setFloor(1, turns, 1);
  split.settledCost = size + firsts * single + others * (setFloor(2, turns, 2) - single);
  split.settledTally = split.settledCost;
  split.worst = turns > 1 && others > 0 ? 3 : turns > 0 && firsts > 0 ? 2 : won;
  split.secrets = secrets;
  split.guess = guess;
  split.openCount = openCount;
  split.open = open;
  split.keys = keys;
  split.next = next;
  if (weighted) split.settledCost = settledWeight(split, groups);
  return split;
}
