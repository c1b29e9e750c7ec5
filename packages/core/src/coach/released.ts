/** The released functions that differ from the coach's own: they take a time, and speak English. */
import { worded } from "../coded.ts";
import type { View } from "../games/kind.ts";
import type { RawOptions } from "../setup/options.ts";
import type { Advice, AdviseOptions, Guidance } from "./advice.ts";
import { type Budget, effortWithin } from "./budget.ts";
import { type Graded, gradeGame, guide, type Review } from "./coach.ts";
import type { GradedTurn, ReviewedTurn } from "./grade.ts";
import type { Lists } from "./lists.ts";
import { type PlayedGame, type Puzzle, playedGameFrom, puzzleFrom } from "./puzzle.ts";
import { type Solution, type Solved, solutionOf, solveBoards } from "./solve.ts";
import { withTree } from "./with-tree.ts";

export interface SolveOptions extends Budget {
  /** Value this guess instead of choosing one. */
  first?: string;
  /** How many other guesses to value. */
  others?: number;
  /** Also write out the whole plan, which takes about as long again. */
  tree?: boolean;
  /** Called with the best so far, and a rough share of the search that is done. */
  onProgress?: (solution: Solution, done: number) => void;
}

function turnOf(turn: GradedTurn): ReviewedTurn {
  const { guess, marks, before, after, left, advice, best, chance, expected, grade } = turn;
  const { forced, luck, proven } = turn;
  const ignored = turn.ignored && worded(turn.ignored);
  const illegal = turn.illegal && worded(turn.illegal);
  const released = { guess, marks, before, after, best, chance, expected, proven, grade, luck };
  return { ...released, ignored, advice, left, forced, illegal };
}

export function reviewOf(graded: Graded): Review {
  const { kind, secrets, result, turns, grade, luck, widened, coach } = graded;
  return { kind, secrets, result, turns: turns.map(turnOf), grade, luck, widened, coach };
}

/** A hint for a game in progress. It is given the player's view, which has no secret. */
export function advise(view: View, lists: Lists, options: AdviseOptions): Advice {
  const adviceOf = ({ counsel: _counsel, ...advice }: Guidance): Advice => advice;
  const onProgress = options.onProgress && ((so: Guidance) => options.onProgress?.(adviceOf(so)));
  return adviceOf(guide(view, lists, { effort: effortWithin(options), onProgress }));
}

/** The best next guess for a puzzle. Throws if no word fits, naming the rows at fault. */
export function solve(puzzle: Puzzle, lists: Lists, options: SolveOptions): Solution {
  const { first, others = 0 } = options;
  const effort = effortWithin(options);
  function released(solved: Solved): Solution {
    const solution = solutionOf(solved, first);
    return { ...solution, others: solution.others.slice(0, others) };
  }
  const onProgress =
    options.onProgress && ((so: Solved, done: number) => options.onProgress?.(released(so), done));
  const solving = { effort, outOfTime: effort.halted, first, others, onProgress };
  const solution = released(solveBoards([puzzle], lists, solving));
  return options.tree && !solution.over ? withTree(solution, puzzle, lists, options) : solution;
}

/** Grades each guess by what the player could see at the time. The time must be finite. */
export function review(game: PlayedGame, lists: Lists, budget: Budget): Review {
  return reviewOf(gradeGame(game, lists, { effort: effortWithin(budget), anyWord: true }));
}

/** Reads rows such as `crane:BYBBG`, with the marks in any case or as pasted squares. */
export function readPuzzle(text: string, raw: RawOptions = {}): Puzzle {
  return puzzleFrom(text, raw);
}

/**
 * Reads the guesses of a game played elsewhere. The `word` option gives the secret; without it
 * the last guess is taken to have won.
 */
export function readPlayedGame(text: string, raw: RawOptions = {}): PlayedGame {
  return playedGameFrom(text, raw);
}
