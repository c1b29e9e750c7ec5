import { groupsOf } from "../group-by.ts";
import { lowestHashes } from "../hash.ts";

/**
 * The evil host's choice: the largest group of words that share a reply, and among equals the
 * reply that reveals least.
 */
export function largestGroup(
  words: readonly string[],
  replyTo: (word: string) => string,
  revealed: (reply: string) => number,
): string[] {
  const ranked = [...groupsOf(words, replyTo)].sort(
    ([a, wordsA], [b, wordsB]) =>
      wordsB.length - wordsA.length || revealed(a) - revealed(b) || (a < b ? -1 : 1),
  );
  return ranked[0]?.[1] ?? [];
}

/** The words still possible. The stand-in is one of them even if its list has since changed. */
export function stillPossible(
  standIn: string,
  pool: readonly string[],
  fits: (word: string) => boolean,
): string[] {
  const others = pool.filter((word) => word.length === standIn.length && word !== standIn);
  return [standIn, ...others.filter(fits)];
}

/** Drawn from the last stand-in, so that a seeded evil game ends on the same word everywhere. */
export function nextStandIn(standIn: string, group: readonly string[]): string[] {
  return lowestHashes(standIn, group, 1);
}
