/** How the generated modules store words. The generator writes with these and the lists read. */

export const LENGTHS = [4, 5, 6, 7, 8, 9, 10, 11];

/** The dictionary's words that are not common, in three groups with no word in two. */
export interface PackedDictionary {
  /** Words with a known rank, commonest first. */
  readonly familiar: string;
  /** One digit per common or familiar word, by frequency: 1 takes the next common word. */
  readonly ranking: string;
  readonly rare: string;
  readonly denied: string;
}

const ZERO = "0".charCodeAt(0);

/**
 * Writes each word as the size of the start it shares with the one before, then the rest. Sorted
 * words compress to about half this way. The sizes are the characters 0 to 9 and ":".
 */
export function packWords(words: readonly string[]): string {
  let previous = "";
  let packed = "";
  for (const word of words) {
    let shared = 0;
    while (shared < word.length && word[shared] === previous[shared]) shared++;
    packed += String.fromCharCode(ZERO + shared) + word.slice(shared);
    previous = word;
  }
  return packed;
}

export function unpackWords(packed: string, length: number): string[] {
  const words: string[] = [];
  let word = "";
  for (let at = 0; at < packed.length; ) {
    const shared = packed.charCodeAt(at++) - ZERO;
    word = word.slice(0, shared) + packed.slice(at, at + length - shared);
    words.push(word);
    at += length - shared;
  }
  return words;
}

/** The key of the module with the secrets of every length. Sorted together, they pack to half. */
export const EVERY_LENGTH = "4-11";

/** Slower than `unpackWords`, which knows where each word ends. */
export function unpackMixedWords(packed: string): string[] {
  let word = "";
  return (packed.match(/.[a-z]+/g) ?? []).map((part) => {
    word = word.slice(0, part.charCodeAt(0) - ZERO) + part.slice(1);
    return word;
  });
}

const CHUNKS_PER_LENGTH = 6;

/** Names the chunk that holds a word's definition. */
export function definitionChunk(word: string): string {
  let sum = 0;
  for (const letter of word) sum += letter.charCodeAt(0);
  return `${word.length}-${sum % CHUNKS_PER_LENGTH}`;
}

/** Its own inverse. It keeps tomorrow's word from a casual reader of the source, and no more. */
export function rot13(text: string): string {
  const a = "a".charCodeAt(0);
  return text.replace(/[a-z]/g, (letter) =>
    String.fromCharCode(a + ((letter.charCodeAt(0) - a + 13) % 26)),
  );
}

export const unpackSchedule = (packed: string) => rot13(packed).trim().split(/\s+/);
