import type { View } from "../../rules/game.ts";
import { fitsShown, type HangmanView } from "../../rules/hangman.ts";
import { alphabetOf, lettersBut } from "../../rules/languages.ts";
import { sieveFor } from "../../rules/score.ts";
import type { WordView } from "../../rules/word-game.ts";
import { fitting, having, likeliestLetter } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import { checkSupported } from "../puzzle/supported-rules.ts";
import { type Budget, effortWithin } from "../search/position-search.ts";
import { type Recommendation, recommend } from "../search/recommend.ts";

/** Every step of a hint. The app shows as many as were asked for. */
export interface Advice {
  kind: View["kind"];
  /** How many words fit each board; null for a solved one. */
  fits: (number | null)[];
  /** Whether the words come from the whole dictionary, as no likely answer fits. */
  widened: boolean;
  /** A letter worth trying. Null, like `guess`, when no word that the coach knows fits. */
  letter: string | null;
  /** Where to try it, from 0, if it has been played before. */
  place: number | null;
  /** The best familiar guess; in Hangman, the likeliest letter. */
  guess: string | null;
  /** The guesses it should take, this one included, where that is known. */
  expected: number | null;
  /** The chance of winning by following the coach; in Hangman, that the letter is a hit. */
  chance: number | null;
  /** Whether no familiar word is better. */
  proven: boolean;
  /** In a word game, why that guess, and the guesses that stand beside it. */
  recommendation?: Recommendation;
}

export interface AdviseOptions extends Budget {
  /** Called with each better answer while the search goes on. */
  onProgress?: ((advice: Advice) => void) | undefined;
}

const NO_ADVICE = { letter: null, place: null, guess: null, expected: null, chance: null };

/** A letter of the best guess: a new one if it has any, else one in a new place. */
function letterToTry(guess: string, played: readonly string[], words: readonly string[]) {
  const untried = [...guess].filter((letter) => !played.some((word) => word.includes(letter)));
  const letter = likeliestLetter(words, untried.join(""));
  if (letter) return { letter, place: null };
  const moved = [...guess].findIndex((l, i) => played.every((word) => word[i] !== l));
  return { letter: guess.charAt(Math.max(moved, 0)), place: Math.max(moved, 0) };
}

function adviseWords(view: WordView, lists: Lists, options: AdviseOptions): Advice {
  const { rules, guesses } = view;
  const boards = view.boards.map(({ rows, solved }) => {
    const fits = sieveFor(rows, rules.rule);
    return solved
      ? null
      : { puzzle: { ...rules, rows }, candidates: fitting(lists, rules.length, fits) };
  });
  const open = boards.flatMap((board) => (board?.candidates.words.length ? board : []));
  const base: Advice = {
    kind: "words",
    fits: boards.map((board) => board?.candidates.words.length ?? null),
    widened: boards.some((board) => board?.candidates.widened),
    ...NO_ADVICE,
    proven: false,
  };
  if (open.length === 0) return base;
  const possible = open.flatMap(({ candidates }) => candidates.words);
  function adviceOf(recommendation: Recommendation): Advice {
    const { guess, plan } = recommendation.advice;
    return {
      ...base,
      guess,
      ...letterToTry(guess, guesses, possible),
      ...(plan &&
        (plan.likely ?? { expected: plan.expected, chance: plan.wins / possible.length })),
      proven: recommendation.proof !== "found" && rules.boards === 1,
      recommendation,
    };
  }
  const [effort, { onProgress }] = [effortWithin(options), options];
  const report =
    onProgress && ((recommendation: Recommendation) => onProgress(adviceOf(recommendation)));
  return adviceOf(recommend(open, lists, { effort, evil: rules.evil, onProgress: report }));
}

function adviseHangman(view: HangmanView, lists: Lists): Advice {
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

type Adviser = { advise(view: View, lists: Lists, options: AdviseOptions): Advice };

const ADVISERS: Record<View["kind"], Adviser> = {
  words: { advise: adviseWords },
  hangman: { advise: adviseHangman },
};

/** A hint for a game in progress. It is given the player's view, which has no secret. */
export function advise(view: View, lists: Lists, options: AdviseOptions = {}): Advice {
  if (view.status !== "playing") throw new Error("The game is over; review it instead.");
  checkSupported(view.kind, view.rules);
  return ADVISERS[view.kind].advise(view, lists, options);
}
