import { type Guidance, type Guiding, NO_ADVICE } from "../../coach/advice.ts";
import { type Counsel, counselFor } from "../../coach/counsel.ts";
import { fitting } from "../../coach/field.ts";
import { likeliestLetter } from "../../coach/letters.ts";
import type { Lists } from "../../coach/lists.ts";
import { sieveFor } from "../../score.ts";
import type { WordView } from "./view.ts";

/** A letter of the best guess: a new one if it has any, else one in a new place. */
function letterToTry(guess: string, played: readonly string[], words: readonly string[]) {
  const untried = [...guess].filter((letter) => !played.some((word) => word.includes(letter)));
  const letter = likeliestLetter(words, untried.join(""));
  if (letter) return { letter, place: null };
  const moved = [...guess].findIndex((l, i) => played.every((word) => word[i] !== l));
  return { letter: guess.charAt(Math.max(moved, 0)), place: Math.max(moved, 0) };
}

export function adviseWords(view: WordView, lists: Lists, guiding: Guiding): Guidance {
  const { rules, guesses } = view;
  const boards = view.boards.map(({ rows, solved }) => {
    const fits = sieveFor(rows, rules.rule);
    return solved
      ? null
      : { puzzle: { ...rules, rows }, field: fitting(lists, rules.length, fits) };
  });
  const open = boards.flatMap((board) => (board?.field.words.length ? board : []));
  const base: Guidance = {
    kind: "words",
    fits: boards.map((board) => board?.field.words.length ?? null),
    widened: boards.some((board) => board?.field.widened),
    ...NO_ADVICE,
    proven: false,
  };
  if (open.length === 0) return base;
  const possible = open.flatMap(({ field }) => field.words);
  function guidanceOf(counsel: Counsel): Guidance {
    const { guess, plan } = counsel.advice;
    return {
      ...base,
      guess,
      ...letterToTry(guess, guesses, possible),
      ...(plan &&
        (plan.likely ?? { expected: plan.expected, chance: plan.wins / possible.length })),
      proven: counsel.proof !== "found" && rules.boards === 1,
      counsel,
    };
  }
  const { effort, onProgress } = guiding;
  const report = onProgress && ((counsel: Counsel) => onProgress(guidanceOf(counsel)));
  return guidanceOf(counselFor(open, lists, { effort, evil: rules.evil, onProgress: report }));
}
