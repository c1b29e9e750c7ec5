// The inner loop of the search: counts collisions for sixteen guesses at once, by comparing each
// secret's replies with those of the secrets before it.
import { emptyList, List } from "./collections";
import { spend } from "./effort";
import { release, Span, stackTop } from "./memory";
import { legalColumns, Pool } from "./pool";
import { Secrets } from "./secrets";

/** Past this size, wide-scan.ts is quicker. */
export const MAX_SECRETS = 80;
/** Trying each secret against the rest takes quadratic time, and rarely settles a large set. */
export const TRIED_WITHOUT_SCAN = 64;
const rows = changetype<Span<usize>>(memory.data(4 * MAX_SECRETS, 16));
const earlier = memory.data(16 * MAX_SECRETS, 16);
const counts = changetype<Span<u8>>(memory.data(16, 16));
let rowCount = 0;
/** The loop takes four rows at a time, so the first is repeated; each repeat is one collision. */
let repeats = 0;
/** The lanes of `counts` that are legal and within the budget. */
let survivors = 0;

export function canScan(secrets: Secrets, pool: Pool): bool {
  return pool.replies !== 0 && secrets.size <= MAX_SECRETS;
}

function loadRows(secrets: Secrets, pool: Pool): void {
  repeats = -secrets.size & 3;
  rowCount = secrets.size + repeats;
  for (let i = 0; i < rowCount; i++) rows[i] = pool.rowOf(secrets.words[max(0, i - repeats)]);
}

function either(found: v128, mine: v128, p: v128, q: v128): v128 {
  return v128.or(found, v128.or(i8x16.eq(mine, p), i8x16.eq(mine, q)));
}

/**
 * Scans from column `first` until a block has legal guesses with under `budget` collisions, or it
 * is time to poll. Returns the first column of the last block scanned.
 */
function nextBlock(legal: Span<u16>, first: i32, end: i32, budget: i32): i32 {
  const most = i8x16.splat(<i8>(budget + repeats - 1));
  const last = <usize>rowCount * 16;
  let work = 0;
  for (; first < end && work < 100_000; first += 16) {
    let alive = <i32>legal[first >> 4];
    let count = i8x16.splat(0);
    let done: usize = 0;
    for (; alive && done < last; done += 64) {
      const row = rows.address + (done >> 2);
      const a = v128.load(load<usize>(row) + first);
      const b = v128.load(load<usize>(row, 4) + first);
      const c = v128.load(load<usize>(row, 8) + first);
      const d = v128.load(load<usize>(row, 12) + first);
      let hitA = i8x16.splat(0);
      let hitB = i8x16.eq(b, a);
      let hitC = v128.or(i8x16.eq(c, a), i8x16.eq(c, b));
      let hitD = either(i8x16.eq(d, a), d, b, c);
      for (let at: usize = 0; at < done; at += 32) {
        const p = v128.load(at, earlier);
        const q = v128.load(at, earlier + 16);
        hitA = either(hitA, a, p, q);
        hitB = either(hitB, b, p, q);
        hitC = either(hitC, c, p, q);
        hitD = either(hitD, d, p, q);
      }
      v128.store(done, a, earlier);
      v128.store(done, b, earlier + 16);
      v128.store(done, c, earlier + 32);
      v128.store(done, d, earlier + 48);
      count = i8x16.sub(count, i8x16.add(i8x16.add(hitA, hitB), i8x16.add(hitC, hitD)));
      alive &= i8x16.bitmask(i8x16.le_u(count, most));
    }
    work += 2 + <i32>((done * (done + 256)) >> 11);
    if (alive) {
      v128.store(counts.address, count);
      survivors = alive;
      spend(work);
      return first;
    }
  }
  survivors = 0;
  spend(work);
  return first - 16;
}

/**
 * The least grade of any legal guess, or `toBeat` if none is lower. A grade is twice the guess's
 * collisions, plus 1 if it cannot win. Given three turns, the odd grade just under the best has
 * the same floor, so it is not sought, except for grade 3, whose floor is known to be achieved.
 */
export function bestGrade(secrets: Secrets, pool: Pool, toBeat: i32): i32 {
  const mark = stackTop();
  const legal = legalColumns(pool, pool.core);
  loadRows(secrets, pool);
  for (let first = 0; first < pool.core; first += 16) {
    const mayWin = first < pool.secretCount;
    const budget = (toBeat + (mayWin ? 1 : -i32(secrets.turns > 2 && toBeat !== 4))) >> 1;
    if (budget <= 0) break;
    first = nextBlock(legal, first, mayWin ? pool.secretCount : pool.core, budget);
    for (let lanes = survivors; lanes; lanes &= lanes - 1) {
      const grade = 2 * (<i32>counts[ctz(lanes)] - repeats);
      if (grade < toBeat) toBeat = grade + i32(!secrets.has(pool.words[first + ctz(lanes)]));
    }
  }
  release(mark);
  return toBeat;
}

/** The legal columns with under `budget` collisions. */
export function columnsUnder(secrets: Secrets, pool: Pool, budget: i32): List {
  const found = emptyList(pool.count);
  const legal = legalColumns(pool, pool.count);
  loadRows(secrets, pool);
  for (let first = 0; budget > 0 && first < pool.count; first += 16) {
    first = nextBlock(legal, first, pool.count, budget);
    for (let lanes = survivors; lanes; lanes &= lanes - 1) found.push(first + ctz(lanes));
  }
  return found;
}
