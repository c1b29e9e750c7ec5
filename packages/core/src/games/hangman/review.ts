import { alphabetOf, lettersBut } from "../../alphabet.ts";
import { type GradedTurn, luckOf } from "../../coach/grade.ts";
import { having, likeliestLetter } from "../../coach/letters.ts";
import { fitting, type Lists } from "../../coach/lists.ts";
import type { PlayedGame } from "../../coach/puzzle.ts";
import { guessesOf } from "../../game.ts";
import { fitsShown } from "./engine.ts";
import { getGuessedWord } from "./letters.ts";
import type { HangmanRules } from "./schema.ts";

/** Grades each letter by its chance of a hit, against the likeliest letter's. */
export function reviewHangman(game: PlayedGame, rules: HangmanRules, lists: Lists): GradedTurn[] {
  const secret = game.secrets[0] as string;
  const wordsAfter = (used: string) => {
    const shown = getGuessedWord(secret, used);
    return fitting(lists, secret.length, (word) => fitsShown(word, shown, used)).words;
  };
  let used = "";
  let left = wordsAfter(used);
  return guessesOf(game).map(({ guess, hint = "" }) => {
    const words = left;
    const likeliest = likeliestLetter(words, lettersBut(used, alphabetOf(rules))) ?? guess;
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
