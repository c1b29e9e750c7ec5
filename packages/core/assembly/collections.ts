// The standard library's collections would need a heap. These live on the stack.
import { record, Span, span, zeroed } from "./memory";

@unmanaged
export class List {
  items!: Span<i32>;
  count: i32;

  @inline
  push(item: i32): void {
    this.items[this.count++] = item;
  }
}

export function emptyList(capacity: i32): List {
  const list = record<List>();
  list.items = span<i32>(capacity);
  list.count = 0;
  return list;
}

/** A set of well-mixed keys other than 0. */
@unmanaged
export class KeySet {
  keys!: Span<u64>;
  mask: i32;

  /** Says whether the key is new. */
  add(key: u64): bool {
    const keys = this.keys;
    let at = <i32>(key >> 32) & this.mask;
    while (keys[at] !== 0 && keys[at] !== key) at = (at + 1) & this.mask;
    const absent = keys[at] === 0;
    keys[at] = key;
    return absent;
  }
}

export function emptyKeySet(capacity: i32): KeySet {
  const set = record<KeySet>();
  set.mask = (1 << (33 - clz(capacity))) - 1;
  set.keys = zeroed<u64>(set.mask + 1);
  return set;
}

/** Shell sort, into rising order. */
export function sort(items: Span<i64>, count: i32): void {
  let gap = 1;
  while (gap < count / 9) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (let i = gap; i < count; i++) {
      const item = items[i];
      let at = i;
      for (; at >= gap && items[at - gap] > item; at -= gap) items[at] = items[at - gap];
      items[at] = item;
    }
  }
}
