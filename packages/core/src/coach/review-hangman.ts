import { fitsShown } from "../engines/hangman.ts";
import type { Guess } from "../game.ts";
import { getAvailableLetters, getGuessedWord } from "../letters.ts";
import { luckOf, type ReviewedTurn } from "./grade.ts";
import { having, likeliestLetter } from "./letters.ts";
import { fitting, type Lists } from "./lists.ts";

/** Grades each letter by its chance of a hit, against the likeliest letter's. */
export function reviewHangman(
  guesses: readonly Guess[],
  secret: string,
  lists: Lists,
): ReviewedTurn[] {
  const wordsAfter = (used: string) => {
    const shown = getGuessedWord(secret, used);
    return fitting(lists, secret.length, (word) => fitsShown(word, shown, used)).words;
  };
  let used = "";
  let left = wordsAfter(used);
  return guesses.map(({ guess, hint = "" }) => {
    const words = left;
    const likeliest = likeliestLetter(words, getAvailableLetters(used)) ?? guess;
    const [played, best] = [having(guess, words), having(likeliest, words)];
    used += guess + hint;
    left = wordsAfter(used);
    const marks = getGuessedWord(secret, used);
    return {
      guess,
      marks: [marks],
      before: words.length,
      after: marks === secret ? 0 : left.length,
      best: played === best ? guess : likeliest,
      chance: { played: played / words.length, best: best / words.length },
      expected: null,
      grade: Math.floor((100 * played) / best),
      // Here a miss is the bad reply, whatever it leaves.
      luck: luckOf(
        words.map((word) => Number(!word.includes(guess))),
        Number(!secret.includes(guess)),
      ),
      ignored: null,
      proven: false,
    };
  });
}
