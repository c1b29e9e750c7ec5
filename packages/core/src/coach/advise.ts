import { fitsShown } from "../engines/hangman.ts";
import { getAvailableLetters } from "../letters.ts";
import { fitsRows } from "../score.ts";
import type { Plan } from "../solver/index.ts";
import type { HangmanView, View, WordView } from "../view.ts";
import { guessForBoards } from "./boards.ts";
import { type Budget, startTimer } from "./budget.ts";
import { having, likeliestLetter } from "./letters.ts";
import { fitting, type Lists } from "./lists.ts";
import { choiceOf, solverFor } from "./solve.ts";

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
  /** The best guess; in Hangman, the likeliest letter. */
  guess: string | null;
  /** The guesses it should take, this one included, where that is known. */
  expected: number | null;
  /** The chance of winning by following the coach; in Hangman, that the letter is a hit. */
  chance: number | null;
  proven: boolean;
}

export interface AdviseOptions extends Budget {
  /** Called with each better answer while the search goes on. */
  onProgress?: (advice: Advice) => void;
}

const NO_ADVICE = { letter: null, place: null, guess: null, expected: null, chance: null };

function adviseHangman({ shown, available }: HangmanView, lists: Lists): Advice {
  const used = getAvailableLetters(available);
  const { words, widened } = fitting(lists, shown.length, (word) => fitsShown(word, shown, used));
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
  const stop = startTimer(options).share(1);
  const boards = view.boards.map(({ rows, solved }) => {
    const fits = (word: string) => fitsRows(word, rows, rules.rule);
    return solved ? null : { rows, ...fitting(lists, rules.length, fits) };
  });
  const open = boards.flatMap((board) => (board?.words.length ? board : []));
  const base: Advice = {
    kind: "words",
    fits: boards.map((board) => board?.words.length ?? null),
    widened: boards.some((board) => board?.widened),
    ...NO_ADVICE,
    proven: false,
  };
  const candidates = open.map(({ words }) => words);
  const possible = candidates.flat();
  const suggest = (guess: string) => ({
    ...base,
    guess,
    ...letterToTry(guess, guesses, possible),
  });
  const [board, second] = open;
  if (!board) return base;
  if (second) return suggest(guessForBoards(candidates, rules, lists));
  const adviceOf = (plan: Plan): Advice => ({
    ...suggest(plan.guess),
    // The evil host does not draw its word at random, so an average says nothing about it.
    expected: rules.evil ? null : choiceOf(plan).expected,
    chance: rules.evil ? null : plan.wins / board.words.length,
    proven: plan.proven && !rules.evil && rules.boards === 1,
  });
  const solver = solverFor({ ...rules, rows: board.rows }, board.words, lists);
  return adviceOf(
    solver.best({ stop, onProgress: ({ plan }) => options.onProgress?.(adviceOf(plan)) }),
  );
}

/** A hint for a game in progress. It is given the player's view, which has no secret. */
export function advise(view: View, lists: Lists, options: AdviseOptions): Advice {
  if (view.status !== "playing") throw new Error("The game is over; review it instead.");
  return view.kind === "hangman" ? adviseHangman(view, lists) : adviseWords(view, lists, options);
}
