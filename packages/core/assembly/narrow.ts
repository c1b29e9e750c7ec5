// Drops the guesses that a set of secrets has no use for. If one guess asks every question of
// worth that another asks, it covers it: its groups are the other's or finer, on this set and on
// any subset, so it costs no more. The secrets themselves are always kept, since they can win.
//
// In hard mode the finer guess may also bring more demands, so a covered guess is kept too, after
// the core. The core still bounds collisions, as a guess that asks more is legal whenever the one
// it covers is. In strict mode not even that holds, and only repeats are dropped.
import { emptyKeySet, emptyList, List } from "./collections";
import { Mode, mode } from "./demands";
import { spend } from "./effort";
import { questionWorth, sortByEstimate } from "./estimate";
import { release, Span, span, stackTop } from "./memory";
import { emptyPool, listLegal, PAGE, Pool } from "./pool";
import { tabulate } from "./replies";
import { Secrets } from "./secrets";
import { candidateCount, NO_QUESTION, questionCount, questionsOf, randomKey, slots } from "./words";

const offsets = changetype<Span<u32>>(memory.data(128, 16));
const covers = changetype<Span<u32>>(memory.data(PAGE / 8, 16));

/** The first column of a page that has covers for this word, or -1. `covers` says which. */
function findCovers(pool: Pool, word: i32): i32 {
  const asked = questionsOf(word);
  const worth = pool.worth;
  let count = 0;
  for (let slot = 0, perWord = slots; slot < perWord; slot++) {
    const question = <i32>asked[slot];
    offsets[count] = question * 64;
    count += i32(worth[question] !== 0);
  }
  const pageBytes = questionCount * 64;
  for (let first = 0, page = pool.index; first < pool.count; first += PAGE, page += pageBytes) {
    let a = v128.load(page + NO_QUESTION * 64);
    let b = v128.load(page + NO_QUESTION * 64, 16);
    let c = v128.load(page + NO_QUESTION * 64, 32);
    let d = v128.load(page + NO_QUESTION * 64, 48);
    for (let i = 0; i < count; i++) {
      const bits = page + offsets[i];
      a = v128.and(a, v128.load(bits));
      b = v128.and(b, v128.load(bits, 16));
      c = v128.and(c, v128.load(bits, 32));
      d = v128.and(d, v128.load(bits, 48));
    }
    if (!v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) continue;
    v128.store(covers.address, a);
    v128.store(covers.address, b, 16);
    v128.store(covers.address, c, 32);
    v128.store(covers.address, d, 48);
    return first;
  }
  return -1;
}

/** A column that covers a word that the pool was narrowed from. */
export function coverOf(pool: Pool, word: i32): i32 {
  const first = findCovers(pool, word);
  let item = 0;
  while (covers[item] === 0) item++;
  return first + 32 * item + <i32>ctz(covers[item]);
}

/** Equal for guesses that ask the same questions of worth. */
function signature(word: i32, worth: Span<i32>): u64 {
  const asked = questionsOf(word);
  let sum: u64 = 1;
  for (let slot = 0; slot < slots; slot++) {
    sum += select<u64>(randomKey(asked[slot]), 0, worth[asked[slot]] !== 0);
  }
  return sum;
}

/** The words of the legal columns among the first `count`, most promising first. */
export function legalByEstimate(pool: Pool, count: i32, worth: Span<i32>): List {
  const legal = listLegal(pool, count);
  for (let i = 0; i < legal.count; i++) legal.items[i] = pool.words[legal.items[i]];
  legal.items = sortByEstimate(legal.items, legal.count, worth);
  return legal;
}

/** A pool for these secrets alone, best guesses first, with a table of replies if one fits. */
export function narrow(source: Pool, secrets: Secrets): Pool {
  const pool = emptyPool(secrets.size + source.count);
  pool.worth = questionWorth(secrets);
  pool.secretCount = secrets.size;
  pool.placeOf = span<i32>(candidateCount);
  const mark = stackTop();
  const legal = legalByEstimate(source, source.count, pool.worth);
  const covered = emptyList(legal.count);
  // In free mode a repeat is covered by the word that it repeats, and needs no test of its own.
  const constrained = mode !== Mode.Free;
  const seen = emptyKeySet(constrained ? legal.count + secrets.size : 0);
  for (let i = 0; i < secrets.size; i++) {
    const secret = secrets.words[i];
    pool.placeOf[secret] = i;
    pool.add(secret);
    if (constrained) seen.add(signature(secret, pool.worth));
  }
  // A guess has a higher estimate than any that it covers, so it is met first.
  for (let i = 0; i < legal.count; i++) {
    const word = legal.items[i];
    spend(20 + (pool.count >> 7));
    if (constrained && !seen.add(signature(word, pool.worth))) continue;
    if (mode === Mode.Strict || findCovers(pool, word) < 0) pool.add(word);
    else covered.push(word);
  }
  pool.core = pool.count;
  if (mode === Mode.Hard) for (let i = 0; i < covered.count; i++) pool.add(covered.items[i]);
  release(mark);
  tabulate(pool);
  return pool;
}
