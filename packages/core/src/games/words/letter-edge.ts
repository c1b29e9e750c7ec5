import { having } from "../../coach/letters.ts";
import type { LetterEdge } from "../../coach/reason.ts";
import type { Row } from "../../score.ts";

/** One letter is worth pointing out if this many times as many words have it as have the other. */
const COMMONER = 2;
/** Below this share of the words, or this many, no letter is what a player would call common. */
const COMMON = 0.2;
const FEWEST = 3;

/** The habit that would have led from a guess towards the advice, if their letters show one. */
export function letterEdge(
  guess: string,
  advice: string,
  words: readonly string[],
  rows: readonly Row[],
): LetterEdge | null {
  const untriedIn = (word: string) =>
    [...new Set(word)]
      .filter((letter) => !rows.some((row) => row.guess.includes(letter)))
      .map((letter) => ({ letter, count: having(letter, words) }));
  const [ours, theirs] = [untriedIn(guess), untriedIn(advice)];
  const telling = theirs.filter(({ count }) => count > 0 && count < words.length);
  // One old letter in a new place is often good play, and letters that no word has are no credit.
  if (theirs.length >= ours.length + 2 && telling.length > ours.length) {
    return { code: "moreLetters", played: ours.length, advised: theirs.length };
  }
  const [played] = ours
    .filter(({ letter }) => !advice.includes(letter))
    .sort((a, b) => a.count - b.count);
  const [advised] = telling
    .filter(({ letter }) => !guess.includes(letter))
    .sort((a, b) => b.count - a.count);
  if (!played || !advised) return null;
  const least = Math.max(FEWEST, COMMONER * played.count, COMMON * words.length);
  return advised.count >= least ? { code: "commonerLetter", played, advised } : null;
}
