import {
  type Analysis,
  type Lists,
  listsForLength,
  oddsFor,
  type Puzzle,
  puzzlesFrom,
  searchSpaceFor,
  solve,
  withAllWords,
} from "@wordie/core/coach";
import { terminalOpenersText, terminalReportsText } from "@wordie/messages/terminal";
import { openerWarnings } from "@wordie/play/game-reader";
import { planBehind, proveRecommendation, valueOpening } from "@wordie/play/openers";
import { CommandError, STATUS, warn, wrongUsage } from "../../platform/errors.ts";
import {
  countOf,
  deadlineOf,
  timeLeft,
  untilInterrupted,
  withThreads,
} from "../../platform/search-limits.ts";
import { shelfWith } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import type { SolveFlags } from "../../ui/command-line.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson, type ShowProgress, withProgress } from "../../ui/print.ts";
import { askedOdds, lengthOf, listsWith, oddsNameOf, readOwnLists } from "../lists/coach-lists.ts";
import { openCheckpoints } from "../openers/checkpoints.ts";
import { choiceJson, progressLine, treeLines } from "../openers/report.ts";
import { refreshInBackground } from "../words/refresh-past-answers.ts";
import { solveByTurns } from "./interactive.ts";
import { solutionJson, solutionLines } from "./report.ts";

export interface SolveRequest {
  /** One for each board, and the first of them. */
  puzzles: Puzzle[];
  puzzle: Puzzle;
  lists: Lists;
  flags: SolveFlags;
  /** What the JSON says of how the rows were read. */
  read: object;
}

/** Takes a search that one thread did not finish to every core, until the deadline. */
async function solveFurther(
  solved: Analysis,
  { puzzle, lists, flags }: SolveRequest,
  deadline: number,
  progress: typeof withProgress,
): Promise<Analysis> {
  const { recommendation } = solved;
  if (!recommendation || recommendation.best?.proven) return solved;
  const checkpoints = openCheckpoints();
  const space = searchSpaceFor(puzzle, lists);
  const proved = await progress((show) =>
    withThreads(countOf("threads", flags.threads), deadline, (workers) =>
      proveRecommendation(recommendation, puzzle, lists, {
        ...workers,
        checkpoints,
        onProgress: (ranking) => show(() => progressLine(ranking, space)),
      }),
    ),
  );
  checkpoints.tell();
  return { ...solved, recommendation: proved };
}

async function treeFor({ recommendation }: Analysis, { puzzle, lists, flags }: SolveRequest) {
  if (!recommendation) return undefined;
  const { space, opening, work } = planBehind(
    recommendation,
    puzzle,
    lists,
    flags.json ? "program" : "person",
  );
  const valued = await withThreads(1, Infinity, (workers) =>
    valueOpening(space, opening, { ...workers, work }),
  );
  if (!valued)
    throw new CommandError("interrupted", t.terminalErrors.stopped(), STATUS.interrupted);
  return { space, strategy: valued.strategy };
}

/** The figures become those of the tree, which can differ only where they were not proven. */
async function treeJson(solved: Analysis, question: SolveRequest): Promise<object> {
  const { strategy } = (await treeFor(solved, question)) ?? {};
  if (!strategy) return { tree: null, spread: {} };
  const proven = strategy.proven && solved.recommendation?.best?.proven === true;
  const { tree, spread, likelySpread } = strategy;
  return { ...choiceJson({ ...strategy, proven }), tree, spread, likelySpread };
}

async function printTree(solved: Analysis, question: SolveRequest): Promise<void> {
  const plan = await treeFor(solved, question);
  if (plan) print("", ...treeLines(plan.strategy, plan.space, paletteFor(question.flags)));
}

const OTHER_GUESSES = 3;
/** Most searches end before threads could be started, so those wait for this many milliseconds. */
const ALONE = 3000;

/** Whether there is time for other threads to take over a search that one does not finish. */
function isLong(puzzles: Puzzle[], deadline: number, { first }: SolveFlags): boolean {
  return puzzles.length === 1 && first === undefined && deadline > 3 * ALONE;
}

function search(
  puzzles: Puzzle[],
  lists: Lists,
  deadline: number,
  flags: SolveFlags,
  show: ShowProgress,
) {
  const { first, json, time } = flags;
  const end = isLong(puzzles, deadline, flags) ? performance.now() + ALONE : deadline;
  let soFar: Analysis | undefined;
  let share = 0;
  function report(): void {
    if (!soFar) return;
    show(() => {
      const { guess = "", likely, expected } = soFar?.recommendation?.best ?? {};
      const mean = (likely?.expected ?? expected)?.toFixed(4) ?? "none";
      const done = Math.floor(share * 100);
      return terminalReportsText(t).solve.searching({ done, guess: guess.toUpperCase(), mean });
    });
  }
  const finished = untilInterrupted(() =>
    solve(puzzles, lists, {
      first,
      others: OTHER_GUESSES,
      ...(time !== undefined && {
        milliseconds: deadline,
        cancelled() {
          // The first findings come before progress is shown, and the next can take seconds.
          report();
          return timeLeft(deadline) === 0;
        },
      }),
      // A person who has named no time is not kept waiting for an opener that cannot be proven.
      ...((json || first || time !== undefined) && { dictionaryMilliseconds: timeLeft(end) }),
      onProgress(solved, done) {
        [soFar, share] = [solved, done];
        report();
      },
    }),
  );
  if (finished) return finished;
  process.exitCode = STATUS.interrupted;
  if (soFar) return soFar;
  throw new CommandError("interrupted", t.terminalErrors.stopped(), STATUS.interrupted);
}

/** One puzzle for each board, and what the JSON says of how they were read. */
async function readPuzzles(rows: string[], flags: SolveFlags) {
  const parsed = await (await import("../game-reader/read-game.ts")).readToSolve(rows, flags);
  return { typed: puzzlesFrom(parsed.text, { ...flags, ...parsed.fields }), read: parsed.json };
}

export async function readQuestion(rows: string[], flags: SolveFlags): Promise<SolveRequest> {
  const { typed, read } = await readPuzzles(rows, flags);
  deadlineOf(flags.time);
  countOf("threads", flags.threads);
  if (flags.tree && typed.length > 1)
    throw wrongUsage(terminalOpenersText(t).errors.treeOnBoards());
  const own = await readOwnLists(flags);
  const isOpen = typed[0]?.rows.length === 0 && flags.length === undefined;
  const implied = isOpen ? lengthOf(own) : undefined;
  const puzzles = typed.map((puzzle) => ({ ...puzzle, length: implied ?? puzzle.length }));
  const puzzle = puzzles[0] as Puzzle;
  const odds = oddsFor(puzzle, puzzles.length, askedOdds(flags));
  refreshInBackground(flags);
  const usual = await listsWith(own, puzzle.length, odds, () =>
    listsForLength(puzzle.length, shelfWith(), { odds, language: puzzle.language }),
  );
  const lists = flags.allWords ? withAllWords(usual) : usual;
  return { puzzles, puzzle, lists, flags, read };
}

/** A search's own progress names the best word so far. */
const withQuietProgress: typeof withProgress = (task) =>
  withProgress((show) => task(() => show(terminalReportsText(t).hint.thinking)));

export async function analyse(question: SolveRequest, { quiet = false } = {}): Promise<Analysis> {
  const { puzzles, lists, flags } = question;
  const [deadline, progress] = [deadlineOf(flags.time), quiet ? withQuietProgress : withProgress];
  const solved = await progress((show) => search(puzzles, lists, deadline, flags, show));
  const isUnfinished = solved.recommendation?.best?.proven === false && !process.exitCode;
  return isUnfinished && isLong(puzzles, deadline, flags)
    ? solveFurther(solved, question, deadline, progress)
    : solved;
}

export async function answerJson(solved: Analysis, question: SolveRequest): Promise<object> {
  const { flags, lists, read } = question;
  const tree = flags.tree && (await treeJson(solved, question));
  return { ...solutionJson(solved, flags.first), odds: oddsNameOf(lists), ...read, ...tree };
}

export async function printAnswer(solved: Analysis, question: SolveRequest): Promise<void> {
  const { puzzles, flags } = question;
  print(...solutionLines(puzzles, solved, flags.first !== undefined, paletteFor(flags)));
  if (flags.tree) await printTree(solved, question);
}

/** Whether someone both reads the output and has the keyboard. */
export function hasPlayer({ json, from, answers, dictionary }: SolveFlags): boolean {
  const isStdinUsed = [from, answers, dictionary].includes("-");
  return !json && !isStdinUsed && process.stdin.isTTY && process.stdout.isTTY;
}

async function warnOfFirst({ recommendation }: Analysis, { puzzle, lists }: SolveRequest) {
  if (!recommendation) return;
  const [first, space] = [recommendation.advice.guess, searchSpaceFor(puzzle, lists)];
  for (const warning of await openerWarnings(t, [first], space, shelfWith())) warn(warning);
}

export async function runSolve(rows: string[], flags: SolveFlags): Promise<void> {
  async function answer(given: string[]): Promise<Analysis> {
    const question = await readQuestion(given, flags);
    const solved = await analyse(question);
    if (flags.first !== undefined) await warnOfFirst(solved, question);
    if (flags.json) printJson(await answerJson(solved, question));
    else await printAnswer(solved, question);
    return solved;
  }
  // `--first` and `--tree` ask about the opening alone.
  const isBare = rows.length === 0 && (flags.from ?? flags.first ?? flags.tree) === undefined;
  await (isBare && hasPlayer(flags) ? solveByTurns(flags, answer) : answer(rows));
}
