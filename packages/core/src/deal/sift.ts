/** On the millions of words in the largest file, the usual ways leave a gigabyte behind. */
import { hash } from "../hash.ts";

type Test = (word: string, at: number) => boolean;

/** `filter`, with one copy at most, and none if every word is kept. */
export function sift(words: readonly string[], keeps: Test): readonly string[] {
  let count = words.findIndex((word, at) => !keeps(word, at));
  if (count < 0) return words;
  const kept = words.slice();
  for (let at = count + 1; at < words.length; at++) {
    const word = words[at] as string;
    if (keeps(word, at)) kept[count++] = word;
  }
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

const BATCH = 4096;

/** `join`, without its working copy of the whole array. */
export function joinWords(words: readonly string[], gap: string): string {
  const batch = (_: unknown, i: number) => words.slice(i * BATCH, (i + 1) * BATCH).join(gap);
  return Array.from({ length: Math.ceil(words.length / BATCH) }, batch).join(gap);
}
