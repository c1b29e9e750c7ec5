import { isWin, type Rule } from "../../rules/score.ts";
import { createSolver } from "../../solver/solver.ts";
import { chanceIn, largestOf, type OpenBoard, positionOf, splitOf } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";
import { familiarGuesses, isAdvisable, LOSS_IN_GUESSES } from "./suggestion.ts";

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
function distinct(boards: readonly OpenBoard[]) {
  const groups = new Map<string, OpenBoard & { copies: number }>();
  for (const board of boards) {
    const key = board.candidates.words.join();
    groups.set(key, { ...board, copies: (groups.get(key)?.copies ?? 0) + 1 });
  }
  return [...groups.values()];
}

function promising({ puzzle, candidates }: OpenBoard, lists: Lists): string[] {
  const guesses = familiarGuesses(lists, puzzle.length);
  const solver = createSolver(positionOf({ ...puzzle, turns: null }, candidates, guesses));
  const words = [
    ...candidates.words.slice(0, TRIED_PER_BOARD),
    ...solver.shortlist(TRIED_PER_BOARD),
  ];
  const advisable = words.filter((word) => isAdvisable(word, candidates, lists));
  return advisable.length > 0 ? advisable : words;
}

function estimateOf(guesses: readonly string[], costOf: (guess: string) => number): Estimate {
  const costs = [...new Set(guesses)].map((guess) => ({ guess, cost: costOf(guess) }));
  return { ranked: costs.sort((a, b) => a.cost - b.cost).map(({ guess }) => guess), costOf };
}

/** How many guesses may solve no board, with the game still to be won. */
export function spareTurns(boards: readonly OpenBoard[]): number {
  const { turns, rows } = (boards[0] as OpenBoard).puzzle;
  return (turns ?? Infinity) - rows.length - boards.length;
}

/** The turns that a guess should lead to, each board counted as if it would then be played alone. */
export function roughCost(boards: readonly OpenBoard[], rule: Rule): Estimate["costOf"] {
  const groups = distinct(boards);
  const mustSolve = spareTurns(boards) === 0;
  return (guess) => {
    let total = 1;
    for (const { candidates, copies } of groups) {
      for (const { marks, count, share } of splitOf(guess, candidates, rule)) {
        if (!isWin(marks)) total += copies * share * guessesFor(count);
      }
    }
    const misses = boards.reduce(
      (all, { candidates }) => all * (1 - chanceIn(candidates, guess)),
      1,
    );
    return mustSolve ? total + LOSS_IN_GUESSES * misses : total;
  };
}

export function estimateBoards(boards: readonly OpenBoard[], rule: Rule, lists: Lists): Estimate {
  const [groups, costOf] = [distinct(boards), roughCost(boards, rule)];
  const mustSolve = spareTurns(boards) === 0;
  // A word that is certain has to be played anyway, and tells the other boards something free.
  const certain = boards.flatMap(({ candidates }) =>
    candidates.words.length === 1 ? candidates.words : [],
  );
  const fits = (guess: string) => boards.some(({ candidates }) => candidates.words.includes(guess));
  const tried = certain.length > 0 ? certain : groups.flatMap((board) => promising(board, lists));
  return estimateOf(mustSolve && tried.some(fits) ? tried.filter(fits) : tried, costOf);
}

/** The evil host always keeps the largest group, so nothing else about a guess matters. */
export function estimateEvil(board: OpenBoard, rule: Rule, lists: Lists): Estimate {
  const { candidates } = board;
  return estimateOf(promising(board, lists), (guess) => {
    const groups = splitOf(guess, candidates, rule).filter(({ marks }) => !isWin(marks));
    return groups.length === 0 ? 1 : 1 + evilGuessesFor(largestOf(groups));
  });
}
