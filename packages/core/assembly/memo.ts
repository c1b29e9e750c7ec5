// What is known of each position, by a 64-bit key: a table of four-entry buckets that grows to a
// fixed limit, after which new entries push out the cheapest to work out again.
import { spend } from "./effort";
import { setAside } from "./memory";
import { weighted } from "./weights";

export enum Known {
  /** The cost is at least this. */
  Floor = 0,
  /** The same, and counting collisions again would not raise it. */
  Scanned = 1,
  Exact = 2,
}

const BUCKET: usize = 64;
const ENTRY: usize = 16;
const FIRST_BYTES: usize = 1 << 16;
const MAX_BYTES: usize = 1 << 26;
let start: usize = 0;
let bytes: usize = 0;
let room = 0;

/** A fact packs a cost, the worst case if exact, and how it is known. 0 is no knowledge. */
export function fact(cost: i64, known: Known, worst: i32): u64 {
  return ((<u64>cost) << 12) | (worst << 2) | known;
}

export function costIn(packed: u64): i64 {
  return packed >> 12;
}

export function worstIn(packed: u64): i32 {
  return (<i32>packed >> 2) & 1023;
}

export function knownIn(packed: u64): Known {
  return <i32>packed & 3;
}

function bucketOf(key: u64): usize {
  return start + (<usize>key & (bytes - BUCKET));
}

export function recall(key: u64): u64 {
  const bucket = bucketOf(key);
  let found = select<u64>(load<u64>(bucket, 8), 0, load<u64>(bucket) === key);
  found = select<u64>(load<u64>(bucket, 24), found, load<u64>(bucket, 16) === key);
  found = select<u64>(load<u64>(bucket, 40), found, load<u64>(bucket, 32) === key);
  return select<u64>(load<u64>(bucket, 56), found, load<u64>(bucket, 48) === key);
}

/** Under weights, a second table follows the first, with the tally of each exact fact. */
export function recallTally(key: u64): i64 {
  let entry = bucketOf(key);
  while (load<u64>(entry) !== key) entry += ENTRY;
  return load<i64>(entry + bytes);
}

function put(key: u64, packed: u64, tally: i64): void {
  const bucket = bucketOf(key);
  let chosen = bucket;
  for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
    if (load<u64>(entry) === key) {
      chosen = entry;
      room++;
      break;
    }
    if (load<u64>(entry, 8) < load<u64>(chosen, 8)) chosen = entry;
  }
  store<u64>(chosen, key);
  store<u64>(chosen, packed, 8);
  if (weighted) store<i64>(chosen + bytes, tally);
  room--;
}

export function growMemo(): void {
  const old = start;
  const oldEnd = start + bytes;
  bytes = bytes ? 4 * bytes : FIRST_BYTES;
  start = setAside(bytes << usize(weighted));
  room = <i32>(bytes / ENTRY / 2);
  for (let entry = old; entry < oldEnd; entry += ENTRY) {
    // A stop here forgets the entries not yet moved, which costs only time.
    spend(20);
    const tally = weighted ? load<i64>(entry + oldEnd - old) : 0;
    if (load<u64>(entry, 8)) put(load<u64>(entry), load<u64>(entry, 8), tally);
  }
}

export function remember(key: u64, packed: u64, tally: i64): u64 {
  if (room <= 0 && bytes << usize(weighted) < MAX_BYTES >> 1) growMemo();
  put(key, packed, tally);
  return packed;
}
