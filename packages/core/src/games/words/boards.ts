import { chanceIn, type Field } from "../../coach/field.ts";
import { LOSS_IN_GUESSES } from "../../coach/grade.ts";
import type { Lists } from "../../coach/lists.ts";
import { positionOf } from "../../coach/position.ts";
import type { Puzzle } from "../../coach/puzzle.ts";
import { familiarGuesses, isAdvisable } from "../../coach/study.ts";
import { isWin, type Rule } from "../../score.ts";
import { createSolver } from "../../solver/index.ts";
import { largestOf, splitOf } from "./split.ts";

/** An unsolved board just before a guess. */
export interface Open {
  puzzle: Puzzle;
  field: Field;
}

/** Where no search is exact: guesses ranked by an estimate of the turns still needed. */
export interface Estimate {
  /** Best first. */
  ranked: string[];
  costOf(guess: string): number;
}

const TRIED_PER_BOARD = 24;

/** A curve through known optima: 1 guess for one word, 1.5 for two, about 3.4 for 2,300. */
function guessesFor(words: number): number {
  return 2 - 1 / words + Math.max(0, Math.log2(words / 4)) * 0.155;
}

/** The same against the evil host, who needs two guesses for two words and about 4.5 for 2,300. */
function evilGuessesFor(words: number): number {
  return words === 1 ? 1 : 2 + Math.log2(words / 2) / 4;
}

/** Equal boards, as all are at the start, are worked out once. */
function distinct(boards: readonly Open[]) {
  const groups = new Map<string, Open & { copies: number }>();
  for (const board of boards) {
    const key = board.field.words.join();
    groups.set(key, { ...board, copies: (groups.get(key)?.copies ?? 0) + 1 });
  }
  return [...groups.values()];
}

function promising({ puzzle, field }: Open, lists: Lists): string[] {
  const guesses = familiarGuesses(lists, puzzle.length);
  const solver = createSolver(positionOf({ ...puzzle, turns: null }, field, guesses));
  const words = [...field.words.slice(0, TRIED_PER_BOARD), ...solver.shortlist(TRIED_PER_BOARD)];
  const advisable = words.filter((word) => isAdvisable(word, field, lists));
  return advisable.length > 0 ? advisable : words;
}

function estimateOf(guesses: readonly string[], costOf: (guess: string) => number): Estimate {
  const costs = [...new Set(guesses)].map((guess) => ({ guess, cost: costOf(guess) }));
  return { ranked: costs.sort((a, b) => a.cost - b.cost).map(({ guess }) => guess), costOf };
}

/** How many guesses may solve no board, with the game still to be won. */
export function spareTurns(boards: readonly Open[]): number {
  const { turns, rows } = (boards[0] as Open).puzzle;
  return (turns ?? Infinity) - rows.length - boards.length;
}

/** The turns that a guess should lead to, each board counted as if it would then be played alone. */
export function roughCost(boards: readonly Open[], rule: Rule): Estimate["costOf"] {
  const groups = distinct(boards);
  const mustSolve = spareTurns(boards) === 0;
  return (guess) => {
    let total = 1;
    for (const { field, copies } of groups) {
      for (const { marks, count, share } of splitOf(guess, field, rule)) {
        if (!isWin(marks)) total += copies * share * guessesFor(count);
      }
    }
    const misses = boards.reduce((all, { field }) => all * (1 - chanceIn(field, guess)), 1);
    return mustSolve ? total + LOSS_IN_GUESSES * misses : total;
  };
}

export function estimateBoards(boards: readonly Open[], rule: Rule, lists: Lists): Estimate {
  const [groups, costOf] = [distinct(boards), roughCost(boards, rule)];
  const mustSolve = spareTurns(boards) === 0;
  // A word that is certain has to be played anyway, and tells the other boards something free.
  const certain = boards.flatMap(({ field }) => (field.words.length === 1 ? field.words : []));
  const fits = (guess: string) => boards.some(({ field }) => field.words.includes(guess));
  const tried = certain.length > 0 ? certain : groups.flatMap((board) => promising(board, lists));
  return estimateOf(mustSolve && tried.some(fits) ? tried.filter(fits) : tried, costOf);
}

/** The evil host always keeps the largest group, so nothing else about a guess matters. */
export function estimateEvil(board: Open, rule: Rule, lists: Lists): Estimate {
  const { field } = board;
  return estimateOf(promising(board, lists), (guess) => {
    const groups = splitOf(guess, field, rule).filter(({ marks }) => !isWin(marks));
    return groups.length === 0 ? 1 : 1 + evilGuessesFor(largestOf(groups));
  });
}
