import { guessesOf, type PlayedGame } from "../../rules/game.ts";
import { fitsShown, getGuessedWord, type HangmanRules, isHit } from "../../rules/hangman.ts";
import { alphabetOf, lettersBut } from "../../rules/languages.ts";
import { fitting, having, likeliestLetter } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import { luckOf, type ReviewedTurn, type Reviewer } from "./grade.ts";

/** Grades each letter by its chance of a hit, against the likeliest letter's. */
export function reviewHangman(
  game: PlayedGame,
  rules: HangmanRules,
  { lists, known }: { lists: Lists; known: Lists },
): Reviewer {
  const secret = game.secrets[0] as string;
  const wordsAfter = (used: string, from: Lists, word = secret, tried: string[] = []) => {
    const shown = getGuessedWord(word, used);
    const fits = (other: string) => fitsShown(other, shown, used) && !tried.includes(other);
    return fitting(from, word.length, fits).words;
  };
  const likeliest = (words: string[], used: string) =>
    likeliestLetter(words, lettersBut(used, alphabetOf(rules)));
  let used = "";
  const wrongWords: string[] = [];
  let words = wordsAfter(used, known);
  const turns = guessesOf(game).map(({ guess, hint }, turn): ReviewedTurn => {
    const left = words;
    const advice = likeliest(left, used) ?? guess;
    const hits = left.filter((word) => isHit(guess, word)).length;
    const [played, best] = [hits / left.length, having(advice, left) / left.length];
    if (guess.length > 1 && guess !== secret) wrongWords.push(guess);
    else used += guess;
    used += hint ?? "";
    words = wordsAfter(used, known, secret, wrongWords);
    const marks = getGuessedWord(secret, used);
    const forced = left.length === 1 && played === 1;
    // Here a miss is the bad reply, whatever it leaves.
    const replies = [played, 1 - played].map((share, harm) => ({ share, harm }));
    return {
      guess,
      marks: [marks],
      before: left.length,
      after: marks === secret ? 0 : words.length,
      left,
      advice,
      best: played === best ? guess : advice,
      chance: { played, best },
      expected: null,
      grade: Math.floor((100 * hits) / having(advice, left)),
      forced,
      luck: rules.evil || left.length < 2 ? null : luckOf(replies, Number(!isHit(guess, secret))),
      ignored: null,
      illegal: null,
      ignoredClue: null,
      illegalClue: null,
      proven: false,
      counts: turn > 0 && !forced,
      regret: best - played,
      why: forced ? { code: "forced" } : { code: "letter", played, advised: best },
      proof: "found",
      fits: [left.length],
      chances: null,
      splits: null,
      hint: hint ?? null,
    };
  });
  return {
    turns,
    adviceFor(own) {
      const taken = guessesOf(own).reduce((all, { guess, hint = "" }) => all + guess + hint, "");
      return likeliest(wordsAfter(taken, lists, own.secrets[0]), taken) ?? null;
    },
  };
}
