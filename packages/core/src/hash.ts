import { coded, WordieError } from "./error.ts";

function avalanche(state: number): number {
  const once = Math.imul(state ^ (state >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * A 52-bit hash, the same in every JavaScript engine. Seeds, Hangman's hints and challenge
 * codes are built on it, so it can never change.
 */
export function hash(text: string): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x5bd1e995);
  }
  return (avalanche(high) >>> 12) * 2 ** 32 + avalanche(low ^ high);
}

/** A stand-in for `Math.random` that always gives the same number for the same text. */
export function fixedRandom(text: string): () => number {
  return () => hash(text) / 2 ** 52;
}

/** One of the words, each as likely as any other. */
export function chooseWord(words: readonly string[], random: () => number = Math.random): string {
  const word = words[Math.min(Math.floor(random() * words.length), words.length - 1)];
  if (word === undefined) throw new WordieError("no-words", coded("nothingToChoose"));
  return word;
}

/** The words with the lowest hash of seed and word, whatever order the list is in. */
export function lowestHashes(seed: string, words: readonly string[], count: number): string[] {
  const lowest: { word: string; rank: number }[] = [];
  for (const word of words) {
    const rank = hash(`${seed}\n${word}`);
    if (rank >= (lowest[count - 1]?.rank ?? Infinity)) continue;
    lowest.push({ word, rank });
    lowest.sort((a, b) => a.rank - b.rank).splice(count);
  }
  return lowest.map(({ word }) => word);
}
