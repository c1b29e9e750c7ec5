import { alphabetOf, lettersBut } from "../../alphabet.ts";
import { type Advice, NO_ADVICE } from "../../coach/advice.ts";
import { fitting } from "../../coach/field.ts";
import { having, likeliestLetter } from "../../coach/letters.ts";
import type { Lists } from "../../coach/lists.ts";
import { fitsShown } from "./engine.ts";
import type { HangmanView } from "./view.ts";

export function adviseHangman(view: HangmanView, lists: Lists): Advice {
  const { available, rules, guesses, letters: shown = view.shown } = view;
  const used = lettersBut(available, alphabetOf(rules));
  const fitsAll = (word: string) => fitsShown(word, shown, used) && !guesses.includes(word);
  const { words, widened } = fitting(lists, shown.length, fitsAll);
  const letter = likeliestLetter(words, available) ?? null;
  const chance = letter && words.length > 0 ? having(letter, words) / words.length : null;
  const fits = [words.length];
  return {
    kind: "hangman",
    fits,
    widened,
    ...NO_ADVICE,
    letter,
    guess: letter,
    chance,
    proven: false,
  };
}
