import { type Coded, coded, refuse, WordieError } from "../../error.ts";
import { brokenMode, demandsOf } from "../../rules/hard-mode.ts";
import { withExtraLetters } from "../../rules/keyboards.ts";
import { alphabetOf, endsOf, spell } from "../../rules/languages.ts";
import { countOf, fitsRows, isWin, type Row, sieveFor } from "../../rules/score.ts";
import { buildFullPlan, type Tree } from "../../solver/full-plan.ts";
import type { Plan } from "../../solver/position.ts";
import { quoted } from "../../text.ts";
import type { Knowledge } from "../odds/answer-history.ts";
import { searchSpaceFor, strategyOf } from "../openers/search-space.ts";
import { type Candidates, fitting, type OpenBoard } from "../puzzle/candidates.ts";
import { allowedGuesses, type Lists } from "../puzzle/lists.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { checkSupported } from "../puzzle/supported-rules.ts";
import { BoardSearch, type Budget, deadlineOf, effortWithin } from "../search/position-search.ts";
import {
  type Recommendation,
  type RecommendOptions,
  recommend,
  recommendationOf,
} from "../search/recommend.ts";
import { byOutlook, type Choice, choiceOf, suggestionOf } from "../search/suggestion.ts";

/**
 * Whether any string of letters, word or not, gives all these rows. It places the letters that
 * the rows demand and pads with whatever they allow; `fitsRows` has the last word.
 */
function isPossible(rows: readonly Row[], puzzle: Puzzle): boolean {
  const { rule, length } = puzzle;
  const { greens, copies } = demandsOf(rows, rule);
  const capped = (letter: string) =>
    rows.some(({ guess, marks }) => [...guess].some((l, i) => l === letter && marks[i] === "B"));
  const mayStand = (letter: string, i: number) =>
    (greens.get(i) ?? letter) === letter &&
    rows.every(({ guess, marks }) => guess[i] !== letter || marks[i] === "G");
  const padding = [...alphabetOf(puzzle)].filter((letter) => !capped(letter));
  const tried = new Set<string>();
  const complete = (start: string, owed: string): string | undefined => {
    const i = start.length;
    if (owed.length > length - i || tried.has(`${i}${owed}`)) return undefined;
    if (i === length) return start;
    tried.add(`${i}${owed}`);
    for (const letter of new Set([...owed, ...padding])) {
      const word = mayStand(letter, i) && complete(start + letter, owed.replace(letter, ""));
      if (word) return word;
    }
    return undefined;
  };
  const word = complete("", Array.from(copies, ([letter, n]) => letter.repeat(n)).join(""));
  return word !== undefined && fitsRows(word, rows, rule);
}

/** Drops every row that the contradiction survives without. */
function culprits(puzzle: Puzzle): Row[] {
  const { rows } = puzzle;
  const alone = rows.find((row) => !isPossible([row], puzzle));
  if (alone) return [alone];
  return rows.reduceRight(
    (kept, row) => {
      const without = kept.filter((other) => other !== row);
      return isPossible(without, puzzle) ? kept : without;
    },
    [...rows],
  );
}

/** Says why no word fits: which rows cannot be true, or that the dictionary lacks the word. */
function contradiction(puzzle: Puzzle, dictionary: readonly string[]): Coded {
  const { rows, rule } = puzzle;
  const name = (row: Row) => `${rows.indexOf(row) + 1} (${row.guess}:${row.marks})`;
  if (isPossible(rows, puzzle)) {
    const rest = (row: Row) => rows.filter((other) => other !== row);
    const suspect = rows.findLast((row) => dictionary.some((w) => fitsRows(w, rest(row), rule)));
    return suspect ? coded("noWordFitsRow", { row: name(suspect) }) : coded("noWordFits");
  }
  const guilty = culprits(puzzle);
  const repeats = guilty.some(({ guess }) => [...guess].some((l) => countOf(guess, l) > 1));
  return coded(guilty.length === 1 ? "rowImpossible" : "rowsContradict", {
    rows: { items: guilty.map(name), joiner: "and" },
    advice: repeats ? coded("checkColoursOrRule", { rule }) : coded("checkColours"),
  });
}

export interface SolvedBoard extends Candidates {
  /** Those of the words that were past answers. */
  past: string[];
  /** Whether a row has already found the word. */
  solved: boolean;
}

/** All that the coach says of a puzzle played elsewhere. */
export interface Analysis {
  boards: SolvedBoard[];
  /** Null when the rows already end the game, by a win or by using every turn. */
  recommendation: Recommendation | null;
  /** Under Wordle's odds, what they know of past answers. */
  knowledge: Knowledge | null;
}

export interface SolveOptions<Answer = Solution> extends Budget {
  /** Value this guess instead of choosing one. */
  first?: string | undefined;
  /** How many other guesses to value. */
  others?: number | undefined;
  /** Also write out one puzzle's whole plan, which takes about as long again. */
  tree?: boolean | undefined;
  /** When the search for a rarer word that beats the advice ends. `milliseconds` unless given. */
  dictionaryMilliseconds?: number | undefined;
  /** For a caller that will ask again with more time: once that time is up, it gets what there is. */
  isFirstLook?: boolean | undefined;
  /** For a caller that only plays the advice, and wants no figures and nothing beside it. */
  adviceOnly?: boolean | undefined;
  /** Called with the best so far, and a rough share of the search that is done. */
  onProgress?: ((answer: Answer, done: number) => void) | undefined;
}

export interface Solution extends Choice, Analysis {
  /** How many words fit. */
  candidates: number;
  /** The words that fit, likeliest first, or commonest first under even odds. */
  words: string[];
  /** Those of them that were past answers. */
  past: string[];
  /** Every other word of the dictionary that fits, offensive ones aside. */
  rarer: string[];
  /** Whether no likely answer fitted, so that the whole dictionary was tried. */
  widened: boolean;
  /** Whether the rows already end the game, by a win or by using every turn. */
  over: boolean;
  /** The word to tell a person to play, where `guess` may be one that few people know. */
  advice: string;
  /** Other good guesses, best first. */
  others: Choice[];
  /** If asked for: the whole plan, and how many words it wins in each number of guesses. */
  tree?: Tree;
  spread?: Record<number, number>;
  /** With those, under odds: the chance of winning in each number of guesses. */
  likelySpread?: Record<number, number>;
}

function checkedFirst(first: string, puzzle: Puzzle): string {
  const [alphabet, text] = [alphabetOf(puzzle), quoted(first)];
  const guess = spell(withExtraLetters(first, puzzle), puzzle);
  if (guess?.length !== puzzle.length) {
    refuse(coded("firstNotAWord", { length: puzzle.length, ...endsOf(alphabet), text }));
  }
  const why = brokenMode(guess, puzzle.rows, puzzle);
  return why ? refuse(coded("firstNotAllowed", { text, why })) : guess;
}

function boardOf(puzzle: Puzzle, lists: Lists, number: number | undefined): SolvedBoard {
  const { rows, rule, length } = puzzle;
  const won = rows.find(({ marks }) => isWin(marks))?.guess;
  const known = won ? { answers: [won], guesses: [] } : lists;
  const candidates = fitting(known, length, sieveFor(rows, rule));
  if (candidates.words.length === 0) {
    const dictionary = allowedGuesses(lists, length);
    if (dictionary.length === 0) {
      throw new WordieError("no-words", coded("noWordsOfLength", { length }));
    }
    const why = contradiction(puzzle, dictionary);
    throw new WordieError(
      "impossible-rows",
      number ? coded("onBoard", { board: number, why }) : why,
    );
  }
  const wasAnswer = new Set(lists.past);
  return {
    ...candidates,
    past: candidates.words.filter((word) => wasAnswer.has(word)),
    solved: !!won,
  };
}

/** The words that fit each puzzle. Throws if none fits one of them, naming the rows at fault. */
export function solvedBoardsOf(puzzles: readonly Puzzle[], lists: Lists): SolvedBoard[] {
  for (const puzzle of puzzles) checkSupported("words", puzzle);
  return puzzles.map((puzzle, i) => boardOf(puzzle, lists, puzzles.length > 1 ? i + 1 : undefined));
}

function valued(
  guess: string,
  board: OpenBoard,
  lists: Lists,
  options: RecommendOptions,
): Recommendation {
  const search = new BoardSearch(board.puzzle, board.candidates, lists, options.effort);
  const recommendation = (plan: Plan) =>
    recommendationOf(suggestionOf(guess, [board], choiceOf(plan, board.candidates)), {
      proof: plan.proven ? "possible" : "found",
    });
  const plan = search.whole.value(guess, {
    ...(options.outOfTime ? { stop: options.outOfTime } : search.usualSearch),
    onProgress: ({ plan, done }) => options.onProgress?.(recommendation(plan), done),
  });
  return recommendation(plan);
}

function limitsOf(options: SolveOptions<Analysis>): Pick<RecommendOptions, "effort" | "outOfTime"> {
  const effort = effortWithin(options);
  const milliseconds = options.dictionaryMilliseconds ?? options.milliseconds;
  if (milliseconds === undefined) return { effort };
  const outOfTime = deadlineOf({ ...options, milliseconds });
  return { effort: options.isFirstLook ? { ...effort, halted: outOfTime } : effort, outOfTime };
}

function solveBoards(
  puzzles: readonly Puzzle[],
  lists: Lists,
  asked: SolveOptions<Analysis>,
): Analysis {
  const limits = limitsOf(asked);
  const several = puzzles.length > 1;
  if (several && asked.first !== undefined) refuse(coded("firstOnBoards"));
  const first =
    asked.first === undefined ? undefined : checkedFirst(asked.first, puzzles[0] as Puzzle);
  const boards = solvedBoardsOf(puzzles, lists);
  const solved = (recommendation: Recommendation | null) => {
    return { boards, recommendation, knowledge: lists.odds?.knowledge ?? null };
  };
  const open = puzzles.flatMap((puzzle, i) => {
    const candidates = boards[i] as SolvedBoard;
    return candidates.solved ? [] : { puzzle, candidates };
  });
  const [board] = open;
  if (!board || board.puzzle.rows.length >= (board.puzzle.turns ?? Infinity)) return solved(null);
  const options: RecommendOptions = {
    ...asked,
    ...limits,
    onProgress: asked.onProgress && ((sofar, done) => asked.onProgress?.(solved(sofar), done)),
  };
  return solved(first ? valued(first, board, lists, options) : recommend(open, lists, options));
}

/** Adds the figures of the best guess to the analysis of one board. */
export function solutionOf(analysis: Analysis, first?: string): Solution {
  const { boards, recommendation } = analysis;
  const { words, past, rarer, widened, solved } = boards[0] as SolvedBoard;
  const guess = (solved ? undefined : first?.toLowerCase()) ?? (words[0] as string);
  const ended = { guess, total: 0, expected: solved ? 0 : null, worst: 0, wins: Number(solved) };
  const best = recommendation?.best ?? { ...ended, proven: true };
  const others = (recommendation?.rivals ?? [])
    .filter((other) => other.guess !== best.guess)
    .sort(byOutlook);
  const advice = recommendation?.advice.guess ?? guess;
  const over = recommendation === null;
  const lists = { words, past, rarer, widened };
  return { candidates: words.length, ...best, ...lists, over, advice, others, ...analysis };
}

/** The figures become those of the tree, which can differ only where they were not proven. */
function withTree(solution: Solution, puzzle: Puzzle, lists: Lists, budget: Budget): Solution {
  const { position, candidates } = searchSpaceFor(puzzle, lists);
  const { guess, proven } = solution;
  const stop = deadlineOf(proven ? { ...budget, milliseconds: Infinity } : budget);
  const { traps: _traps, ...strategy } = strategyOf(
    buildFullPlan(position, [guess], stop),
    candidates,
  );
  return { ...solution, ...strategy, proven: proven && strategy.proven };
}

/** The best next guess for a puzzle. Throws if no word fits, naming the rows at fault. */
export function solve(puzzle: Puzzle, lists: Lists, options?: SolveOptions): Solution;
/** The same for a puzzle on each board. Several boards are only estimated, and have no figures. */
export function solve(puzzles: Puzzle[], lists: Lists, options?: SolveOptions<Analysis>): Analysis;
export function solve(
  puzzle: Puzzle | Puzzle[],
  lists: Lists,
  options: SolveOptions = {},
): Analysis {
  if (Array.isArray(puzzle)) return solveBoards(puzzle, lists, options as SolveOptions<Analysis>);
  function withFigures(analysis: Analysis): Solution {
    const solution = solutionOf(analysis, options.first);
    return { ...solution, others: solution.others.slice(0, options.others ?? 0) };
  }
  const onProgress =
    options.onProgress &&
    ((so: Analysis, done: number) => options.onProgress?.(withFigures(so), done));
  const solution = withFigures(solveBoards([puzzle], lists, { ...options, onProgress }));
  return options.tree && !solution.over ? withTree(solution, puzzle, lists, options) : solution;
}
