/** On the millions of words in the largest file, `filter` and a `Set` leave a gigabyte behind. */
import { hash } from "../hash.ts";

type Test = (word: string, at: number) => boolean;

/** `filter`, without an array that is copied each time it grows. */
export function sift(words: readonly string[], keeps: Test): string[] {
  const kept = words.slice();
  let count = 0;
  words.forEach((word, at) => {
    if (keeps(word, at)) kept[count++] = word;
  });
  kept.length = count;
  return kept;
}

/** A test that passes each of these words only once. */
export function onceEach(words: readonly string[]): Test {
  // A hash table with linear probing: places in `words`, from 1.
  const slots = new Uint32Array(words.length * 1.5 + 1);
  return (word, at) => {
    let slot = hash(word) % slots.length;
    for (; slots[slot]; slot = (slot + 1) % slots.length) {
      if (words[(slots[slot] as number) - 1] === word) return false;
    }
    slots[slot] = at + 1;
    return true;
  };
}
