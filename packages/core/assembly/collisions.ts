// Counts the collisions of every guess on a small set, at even odds.
import { fetchAhead, MAX_SECRETS, rows, rowsTaken, scanBlock } from "./block";
import { emptyList, List } from "./collections";
import { spend } from "./effort";
import { release, Span, stackTop } from "./memory";
import { legalColumns, Pool } from "./pool";
import { Secrets } from "./secrets";

/** Trying each secret against the rest takes quadratic time, and rarely settles a large set. */
export const TRIED_WITHOUT_SCAN = 64;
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

/**
 * Scans from column `first` until a block has legal guesses with under `budget` collisions, or it
 * is time to poll. Returns the first column of the last block scanned.
 */
function nextBlock(pool: Pool, legal: Span<u16>, first: i32, end: i32, budget: i32): i32 {
  const most = i8x16.splat(<i8>(budget + repeats - 1));
  let work = 0;
  for (; first < end && work < 100_000; first += 16) {
    inline.always(fetchAhead(pool, first, rowCount));
    const alive = inline.always(
      scanBlock<u8>(first, rowCount, <i32>legal[first >> 4], most, counts.address),
    );
    work += 2 + <i32>((rowsTaken * (rowsTaken + 256)) >> 11);
    if (alive) {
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
    first = nextBlock(pool, legal, first, mayWin ? pool.secretCount : pool.core, budget);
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
    first = nextBlock(pool, legal, first, pool.count, budget);
    for (let lanes = survivors; lanes; lanes &= lanes - 1) found.push(first + ctz(lanes));
  }
  return found;
}
