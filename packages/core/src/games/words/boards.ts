import type { Lists } from "../../coach/lists.ts";
import { solverFor } from "../../coach/solve.ts";
import { isWin, type Rule, score } from "../../score.ts";
import type { WordRules } from "./schema.ts";

/** How many words each reply would leave. */
export function groupSizes(guess: string, words: readonly string[], rule: Rule) {
  const sizes = new Map<string, number>();
  for (const word of words) {
    const marks = score(guess, word, rule);
    sizes.set(marks, (sizes.get(marks) ?? 0) + 1);
  }
  return sizes;
}

/** A curve through known optima: 1 guess for one word, 1.5 for two, about 3.4 for 2,300. */
function guessesFor(words: number): number {
  return 2 - 1 / words + Math.max(0, Math.log2(words / 4)) * 0.155;
}

/** Equal boards, as all are at the start, are worked out once. */
function distinct(boards: readonly (readonly string[])[]) {
  const groups = new Map<string, { words: readonly string[]; copies: number }>();
  for (const words of boards) {
    const key = words.join();
    groups.set(key, { words, copies: (groups.get(key)?.copies ?? 0) + 1 });
  }
  return [...groups.values()];
}

/** Estimates the guesses that the unsolved boards would still need, each played by itself. */
export function estimator(boards: readonly (readonly string[])[], rule: Rule) {
  const groups = distinct(boards);
  return (guess: string): number => {
    let total = 1;
    for (const { words, copies } of groups) {
      for (const [marks, size] of groupSizes(guess, words, rule)) {
        if (!isWin(marks)) total += (copies * size * guessesFor(size)) / words.length;
      }
    }
    return total;
  };
}

const TRIED_PER_BOARD = 24;

/** The best found for several boards at once, from each board's own most promising guesses. */
export function guessForBoards(
  boards: readonly (readonly string[])[],
  rules: WordRules,
  lists: Lists,
): string {
  // A word that is certain has to be played anyway, and tells the other boards something free.
  const certain = boards.filter((words) => words.length === 1).flat();
  const promising = () =>
    distinct(boards).flatMap(({ words }) => [
      ...words.slice(0, TRIED_PER_BOARD),
      ...solverFor({ ...rules, rows: [], turns: null }, words, lists).shortlist(TRIED_PER_BOARD),
    ]);
  const estimate = estimator(boards, rules.rule);
  const ranked = [...new Set(certain.length > 0 ? certain : promising())]
    .map((guess) => ({ guess, cost: estimate(guess) }))
    .sort((a, b) => a.cost - b.cost);
  return ranked[0]?.guess as string;
}
