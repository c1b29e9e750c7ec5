import { emptyList, List } from "./collections";
import { demandCount, demands } from "./demands";
import { record, Span, span, take } from "./memory";
import { NO_QUESTION, questionCount, questionsOf, slots } from "./words";

/** The index is cut into pages of this many columns, 64 bytes for each question. */
export const PAGE = 512;

/** The guesses worth trying on a set of secrets and on all its subsets, one per column. */
@unmanaged
export class Pool {
  words!: Span<i32>;
  count: i32;
  /** Wherever a later column is legal, one of the first `core` is too and splits as finely. */
  core: i32;
  /** For each question, a bit for each column that asks it. */
  index: usize;
  /** How many of the current demands all columns are known to meet. */
  demandsMet: i32;
  /** How many secrets it was made for. They are its first columns, and its rows of replies. */
  secretCount: i32;
  /** Each of those secrets' column and row, by word. */
  placeOf!: Span<i32>;
  /** Which questions it takes into account: 0 for those that make no difference. */
  worth!: Span<i32>;
  /** A byte for each secret and column, equal where the replies are; 0 if there is no table. */
  replies: usize;
  rowBytes: i32;
  /** Room for what ceiling.ts needs of each column, which it fills when first asked. */
  steps!: Span<u16>;
  stepsListed: bool;

  @inline
  rowOf(secret: i32): usize {
    return this.replies + this.placeOf[secret] * this.rowBytes;
  }

  @inline
  page(column: i32): usize {
    return this.index + (<usize>column / PAGE) * questionCount * 64;
  }

  add(word: i32): void {
    const column = this.count++;
    const page = this.page(column);
    if (column % PAGE === 0) memory.fill(page, 0, questionCount * 64);
    this.words[column] = word;
    const asked = questionsOf(word);
    const bits = page + ((column & (PAGE - 1)) >> 3);
    const bit = 1 << (column & 7);
    for (let slot = 0; slot < slots; slot++) {
      const address = bits + <usize>asked[slot] * 64;
      store<u8>(address, <i32>load<u8>(address) | bit);
    }
    const any = bits + NO_QUESTION * 64;
    store<u8>(any, <i32>load<u8>(any) | bit);
  }
}

export function emptyPool(capacity: i32): Pool {
  const pool = record<Pool>();
  pool.words = span<i32>(capacity);
  pool.index = take((capacity / PAGE + 1) * questionCount * 64);
  pool.count = 0;
  pool.secretCount = 0;
  pool.demandsMet = demandCount;
  pool.replies = 0;
  pool.stepsListed = false;
  return pool;
}

/** A bit for each of the first `count` columns that the current demands allow, 16 to an item. */
export function legalColumns(pool: Pool, count: i32): Span<u16> {
  const legal = span<u16>((count >> 4) + 16);
  for (let column = 0; column < count; column += 128) {
    const bits = pool.page(column) + ((column & (PAGE - 1)) >> 3);
    let allowed = i8x16.splat(-1);
    for (let i = pool.demandsMet; i < demandCount; i++) {
      const asks = v128.load(bits + (demands[i] >> 1) * 64);
      allowed = demands[i] & 1 ? v128.and(allowed, asks) : v128.andnot(allowed, asks);
    }
    v128.store(legal.address + (column >> 3), allowed);
  }
  const inRange = (1 << (count & 15)) - 1;
  legal[count >> 4] &= <u16>inRange;
  return legal;
}

/** The legal columns among the first `count`. */
export function listLegal(pool: Pool, count: i32): List {
  const list = emptyList(count);
  const legal = legalColumns(pool, count);
  const items = list.items;
  let found = 0;
  for (let first = 0; first < count; first += 16) {
    for (let bits = <i32>legal[first >> 4]; bits; bits &= bits - 1) {
      items[found++] = first + ctz(bits);
    }
  }
  list.count = found;
  return list;
}
