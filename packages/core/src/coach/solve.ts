import { alphabetOf, endsOf, spell } from "../alphabet.ts";
import { coded } from "../coded.ts";
import { refuse, WordieError } from "../error.ts";
import { brokenMode } from "../games/words/clues.ts";
import { fitsRows, isWin } from "../score.ts";
import { createSolver, type Plan, type Solver } from "../solver/index.ts";
import { quoted } from "../text.ts";
import { type Budget, startTimer } from "./budget.ts";
import { contradiction } from "./contradiction.ts";
import { allowedGuesses, fitting, type Lists } from "./lists.ts";
import type { Puzzle } from "./puzzle.ts";

export interface Choice extends Plan {
  /** `total / wins`; null without wins. */
  expected: number | null;
}

export interface Solution extends Choice {
  /** How many words fit. */
  candidates: number;
  /** The words that fit, commonest first. */
  words: string[];
  /** Those of them that were past answers. */
  past: string[];
  /** Whether no likely answer fitted, so that the whole dictionary was tried. */
  widened: boolean;
  /** Whether the rows already end the game, by a win or by using every turn. */
  over: boolean;
  /** Other good guesses, best first. */
  others: Choice[];
}

export interface SolveOptions extends Budget {
  /** Value this guess instead of choosing one. */
  first?: string;
  /** How many other guesses to value in the time that is left. */
  others?: number;
  /** Called with the best so far, and a rough share of the search that is done. */
  onProgress?: (solution: Solution, done: number) => void;
}

export function choiceOf(plan: Plan): Choice {
  const { guess, total, worst, wins, proven } = plan;
  return { guess, total, expected: wins > 0 ? total / wins : null, worst, wins, proven };
}

/** Most wins, then fewest guesses. */
export function byMerit(a: Plan, b: Plan): number {
  return b.wins - a.wins || a.total - b.total;
}

export function solverFor(puzzle: Puzzle, candidates: readonly string[], lists: Lists): Solver {
  const { rows, rule, length, turns, hard, strict } = puzzle;
  return createSolver({
    candidates,
    guesses: allowedGuesses(lists, length),
    rule,
    mode: strict ? "strict" : hard ? "hard" : "free",
    rows,
    turnsLeft: turns === null ? null : turns - rows.length,
  });
}

function checkedFirst(first: string, puzzle: Puzzle): string {
  const [alphabet, text] = [alphabetOf(puzzle), quoted(first)];
  const guess = spell(first, alphabet);
  if (guess?.length !== puzzle.length) {
    refuse(coded("firstNotAWord", { length: puzzle.length, ...endsOf(alphabet), text }));
  }
  const why = brokenMode(guess, puzzle.rows, puzzle);
  return why ? refuse(coded("firstNotAllowed", { text, why })) : guess;
}

/** The others are valued only briefly, even when the best is to be proved at any cost. */
const OTHERS_MILLISECONDS = 600;

function othersOf(solver: Solver, best: Plan, count: number, budget: Budget): Choice[] {
  const timer = startTimer({ ...budget, milliseconds: OTHERS_MILLISECONDS });
  const words = solver.shortlist(2 * count + 1).filter((word) => word !== best.guess);
  const others: Choice[] = [];
  for (const [i, word] of words.entries()) {
    if (timer.share(1)()) break;
    others.push(choiceOf(solver.value(word, { stop: timer.share(1 / (words.length - i)) })));
  }
  // One that beats an unproven best by luck of the search is dropped, not shown under it.
  return others
    .filter((other) => byMerit(best, other) <= 0)
    .sort(byMerit)
    .slice(0, count);
}

/** The best next guess for a puzzle. Throws if no word fits, naming the rows at fault. */
export function solve(puzzle: Puzzle, lists: Lists, options: SolveOptions): Solution {
  const { rows, rule, length, turns } = puzzle;
  const stop = startTimer(options).share(1);
  const first = options.first === undefined ? undefined : checkedFirst(options.first, puzzle);
  const won = rows.find(({ marks }) => isWin(marks))?.guess;
  const known = won ? { ...lists, answers: [won] } : lists;
  const { words, widened } = fitting(known, length, (word) => fitsRows(word, rows, rule));
  if (words.length === 0) {
    const dictionary = allowedGuesses(lists, length);
    if (dictionary.length > 0) throw contradiction(puzzle, dictionary);
    throw new WordieError("no-words", coded("noWordsOfLength", { length }));
  }
  const wasAnswer = new Set(lists.past);
  const past = words.filter((word) => wasAnswer.has(word));
  const over = won !== undefined || rows.length >= (turns ?? Infinity);
  const solution = (plan: Plan, others: Choice[] = []): Solution => {
    return { candidates: words.length, ...choiceOf(plan), words, past, widened, over, others };
  };
  if (over) {
    const guess = won ?? first ?? (words[0] as string);
    return solution({ guess, wins: won ? 1 : 0, total: 0, worst: 0, proven: true });
  }
  const solver = solverFor(puzzle, words, lists);
  const onProgress = ({ plan, done }: { plan: Plan; done: number }) =>
    options.onProgress?.(solution(plan), done);
  if (first) return solution(solver.value(first, { stop, onProgress }));
  const best = solver.best({ stop, onProgress });
  if (!options.others || words.length === 1) return solution(best);
  onProgress({ plan: best, done: 1 });
  return solution(best, othersOf(solver, best, options.others, options));
}
