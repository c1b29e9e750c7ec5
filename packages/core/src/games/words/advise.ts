import { type Advice, type AdviseOptions, NO_ADVICE } from "../../coach/advice.ts";
import { startTimer } from "../../coach/budget.ts";
import { likeliestLetter } from "../../coach/letters.ts";
import { fitting, type Lists } from "../../coach/lists.ts";
import { choiceOf, solverFor } from "../../coach/solve.ts";
import { fitsRows } from "../../score.ts";
import type { Plan } from "../../solver/index.ts";
import { guessForBoards } from "./boards.ts";
import type { WordView } from "./view.ts";

/** A letter of the best guess: a new one if it has any, else one in a new place. */
function letterToTry(guess: string, played: readonly string[], words: readonly string[]) {
  const untried = [...guess].filter((letter) => !played.some((word) => word.includes(letter)));
  const letter = likeliestLetter(words, untried.join(""));
  if (letter) return { letter, place: null };
  const moved = [...guess].findIndex((l, i) => played.every((word) => word[i] !== l));
  return { letter: guess.charAt(Math.max(moved, 0)), place: Math.max(moved, 0) };
}

export function adviseWords(view: WordView, lists: Lists, options: AdviseOptions): Advice {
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
