import { Span } from "./memory";

/** Shell sort, into rising order. The standard library's sort would need a heap. */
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
