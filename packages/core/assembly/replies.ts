// Fills a pool's table of replies, a cache line of columns at a time.
import { spend } from "./effort";
import { release, Span, span, stackTop, take, zeroed } from "./memory";
import { Pool } from "./pool";
import { Secrets } from "./secrets";
import { candidateCount, digitsOf, MAX_QUESTIONS, questionsOf, replyCount, slots } from "./words";

const MAX_TABLE_BYTES: u64 = 16 << 20;
/** A proof over all the candidates is worth more, and only a proof asks for such a table. */
const MAX_ROOT_TABLE_BYTES: u64 = 128 << 20;
/** For each question, 64 bytes: its digit in each of the guesses at hand. All 0 between uses. */
const digits = memory.data(64 * MAX_QUESTIONS, 64);

function setDigits<Lane>(guesses: Span<i32>, count: i32, clear: bool): void {
  for (let lane = 0; lane < count; lane++) {
    const asked = questionsOf(guesses[lane]);
    const column = digits + lane * sizeof<Lane>();
    if (clear) {
      for (let slot = 0; slot < slots; slot++) store<Lane>(column + <usize>asked[slot] * 64, 0);
      continue;
    }
    const digit = digitsOf(guesses[lane]);
    for (let slot = 0; slot < slots; slot++) {
      store<Lane>(column + <usize>asked[slot] * 64, digit[slot]);
    }
  }
}

/** Writes 64 bytes of replies for each secret. No lane overflows, so any width of add will do. */
function addDigits<Lane>(
  secrets: Span<i32>,
  rows: i32,
  guesses: Span<i32>,
  count: i32,
  out: usize,
  step: usize,
): void {
  setDigits<Lane>(guesses, count, false);
  for (let row = 0, perWord = slots; row < rows; row++, out += step) {
    const asked = questionsOf(secrets[row]);
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let slot = 0; slot < perWord; slot++) {
      const digit = digits + <usize>asked[slot] * 64;
      a = i32x4.add(a, v128.load(digit));
      b = i32x4.add(b, v128.load(digit, 16));
      c = i32x4.add(c, v128.load(digit, 32));
      d = i32x4.add(d, v128.load(digit, 48));
    }
    v128.store(out, a);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
  }
  setDigits<Lane>(guesses, count, true);
  spend((rows + count) * slots);
}

const chosen = changetype<Span<i32>>(memory.data(4 * 64, 16));

/**
 * Writes 64 bytes for each secret, which begin with its replies to these columns. Working them out
 * again is quicker than fetching them from all over a large table.
 */
export function writeReplies(
  secrets: Secrets,
  pool: Pool,
  columns: Span<i32>,
  count: i32,
  out: usize,
): void {
  if (replyCount <= 256) {
    for (let i = 0; i < count; i++) chosen[i] = pool.words[columns[i]];
    addDigits<u8>(secrets.words, secrets.size, chosen, count, out, 64);
    spend(8 * secrets.size + 12 * count);
    return;
  }
  for (let row = 0; row < secrets.size; row++, out += 64) {
    const replies = pool.rowOf(secrets.words[row]);
    for (let i = 0; i < count; i++) store<u8>(out + i, load<u8>(replies + columns[i]));
  }
  spend((secrets.size * count) >> 1);
}

/** Past five letters a reply outgrows a byte, so each guess numbers just the replies it gets. */
function fillRenumbered(pool: Pool, table: usize): bool {
  const rows = pool.secretCount;
  const wide = take(rows * 64);
  // The column that met each reply last, from 1, above the number that it gave it.
  const numbers = zeroed<u32>(replyCount);
  for (let first = 0; first < pool.count; first += 16) {
    const count = min(16, pool.count - first);
    addDigits<u32>(pool.words, rows, pool.words.from(first), count, wide, 64);
    for (let lane = 0; lane < count; lane++) {
      const stamp = (<u32>(first + lane + 1)) << 8;
      let next = stamp;
      let out = table + first + lane;
      for (let row = 0; row < rows; row++, out += pool.rowBytes) {
        const reply = load<i32>(wide + row * 64 + lane * 4);
        const fresh = numbers[reply] < stamp;
        const number = select<u32>(next, numbers[reply], fresh);
        next += u32(fresh);
        numbers[reply] = number;
        store<u8>(out, number);
      }
      if (next - stamp > 256) return false;
    }
    spend(rows * 32);
  }
  return true;
}

/** Whether a table for so many secrets and guesses stays within the memory allowed. */
export function tableFits(secrets: i32, guesses: i32): bool {
  return <u64>secrets * <u64>guesses <= MAX_TABLE_BYTES;
}

/** Leaves the pool without a table if it would be too big, or a guess has over 256 replies. */
export function tabulate(pool: Pool): void {
  const most = pool.secretCount === candidateCount ? MAX_ROOT_TABLE_BYTES : MAX_TABLE_BYTES;
  if (<u64>pool.secretCount * <u64>pool.count > most) return;
  // An odd number of cache lines, so that rows don't compete for the same cache sets.
  pool.rowBytes = ((pool.count + 63) & ~63) | 64;
  const before = stackTop();
  pool.steps = span<u16>(pool.count * slots);
  const table = (take(pool.secretCount * pool.rowBytes + 64) + 63) & ~63;
  const after = stackTop();
  if (replyCount <= 256) {
    for (let first = 0; first < pool.count; first += 64) {
      const guesses = pool.words.from(first);
      const count = min(64, pool.count - first);
      addDigits<u8>(pool.words, pool.secretCount, guesses, count, table + first, pool.rowBytes);
    }
    pool.replies = table;
  } else if (fillRenumbered(pool, table)) {
    pool.replies = table;
  }
  release(pool.replies ? after : before);
}
