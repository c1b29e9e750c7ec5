import { alphabetOf, endsOf, spell } from "../alphabet.ts";
import { coded } from "../coded.ts";
import { refuse, WordieError } from "../error.ts";
import type { Open } from "../games/words/boards.ts";
import { brokenMode } from "../games/words/clues.ts";
import { withExtraLetters } from "../languages.ts";
import { isWin, sieveFor } from "../score.ts";
import type { Plan } from "../solver/index.ts";
import type { Tree } from "../solver/workbench/tree.ts";
import { quoted } from "../text.ts";
import { byOutlook, type Choice, choiceOf } from "./choice.ts";
import { contradiction } from "./contradiction.ts";
import { type Asking, type Counsel, counselFor, counselOf, suggestionOf } from "./counsel.ts";
import { type Field, fitting } from "./field.ts";
import { allowedGuesses, type Lists } from "./lists.ts";
import type { Knowledge } from "./odds/wordle.ts";
import type { Puzzle } from "./puzzle.ts";
import { Study } from "./study.ts";

export interface SolvedBoard extends Field {
  /** Those of the words that were past answers. */
  past: string[];
  /** Whether a row has already found the word. */
  solved: boolean;
}

/** All that the coach says of a puzzle played elsewhere. */
export interface Solved {
  boards: SolvedBoard[];
  /** Null when the rows already end the game, by a win or by using every turn. */
  counsel: Counsel | null;
  /** Under Wordle's odds, what they know of past answers. */
  knowledge: Knowledge | null;
}

export interface Solving extends Omit<Asking, "evil" | "onProgress"> {
  /** Value this guess instead of choosing one. */
  first?: string | undefined;
  onProgress?: ((solved: Solved, done: number) => void) | undefined;
}

export interface Solution extends Choice {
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
  const field = fitting(known, length, sieveFor(rows, rule));
  if (field.words.length === 0) {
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
  return { ...field, past: field.words.filter((word) => wasAnswer.has(word)), solved: !!won };
}

function valued(guess: string, board: Open, lists: Lists, asking: Asking): Counsel {
  const study = new Study(board.puzzle, board.field, lists, asking.effort);
  const counsel = (plan: Plan) =>
    counselOf(suggestionOf(guess, [board], choiceOf(plan, board.field)), {
      proof: plan.proven ? "possible" : "found",
    });
  const plan = study.whole.value(guess, {
    ...(asking.outOfTime ? { stop: asking.outOfTime } : study.usualSearch),
    onProgress: ({ plan, done }) => asking.onProgress?.(counsel(plan), done),
  });
  return counsel(plan);
}

/** What to play on one board or several. Throws if no word fits, naming the rows at fault. */
export function solveBoards(puzzles: readonly Puzzle[], lists: Lists, solving: Solving): Solved {
  const several = puzzles.length > 1;
  if (several && solving.first !== undefined) refuse(coded("firstOnBoards"));
  const first =
    solving.first === undefined ? undefined : checkedFirst(solving.first, puzzles[0] as Puzzle);
  const boards = puzzles.map((puzzle, i) => boardOf(puzzle, lists, several ? i + 1 : undefined));
  const solved = (counsel: Counsel | null) => {
    return { boards, counsel, knowledge: lists.odds?.knowledge ?? null };
  };
  const open = puzzles.flatMap((puzzle, i) => {
    const field = boards[i] as SolvedBoard;
    return field.solved ? [] : { puzzle, field };
  });
  const [board] = open;
  if (!board || board.puzzle.rows.length >= (board.puzzle.turns ?? Infinity)) return solved(null);
  const asking: Asking = {
    ...solving,
    onProgress: solving.onProgress && ((sofar, done) => solving.onProgress?.(solved(sofar), done)),
  };
  return solved(first ? valued(first, board, lists, asking) : counselFor(open, lists, asking));
}

/** One board's answer as programs are given it. */
export function solutionOf({ boards, counsel }: Solved, first?: string): Solution {
  const { words, past, rarer, widened, solved } = boards[0] as SolvedBoard;
  const guess = (solved ? undefined : first?.toLowerCase()) ?? (words[0] as string);
  const ended = { guess, total: 0, expected: solved ? 0 : null, worst: 0, wins: Number(solved) };
  const best = counsel?.best ?? { ...ended, proven: true };
  const others = [counsel?.advice, counsel?.winner, ...(counsel?.others ?? [])]
    .flatMap((other) => (other?.plan && other.guess !== best.guess ? other.plan : []))
    .sort(byOutlook);
  const advice = counsel?.advice.guess ?? guess;
  const over = counsel === null;
  return { candidates: words.length, ...best, words, past, rarer, widened, over, advice, others };
}
