import {
  type Analysis,
  type Lists,
  listsForLength,
  oddsFor,
  type Puzzle,
  puzzlesFrom,
  solve,
} from "@wordie/core/coach";
import { isPlainRows } from "@wordie/play/game-reader/plain-rows";
import { CommandError, STATUS, wrongUsage } from "../../platform/errors.ts";
import { untilInterrupted } from "../../platform/interruptible.ts";
import { deadlineOf, timeLeft } from "../../platform/time.ts";
import { t } from "../../platform/translator.ts";
import type { SolveFlags } from "../../ui/flags.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson } from "../../ui/print.ts";
import { type Show, withProgress } from "../../ui/progress.ts";
import { askedOdds, lengthOf, listsWith, readOwnLists } from "../lists/own-lists.ts";
import { countOf } from "../openers/counts.ts";
import { solutionJson } from "./json.ts";

const OTHER_GUESSES = 3;
/** Most searches end before threads could be started, so those wait for this many milliseconds. */
const ALONE = 3000;

const loadSolving = () => import("../openers/solving.ts");

/** Whether there is time for other threads to take over a search that one does not finish. */
function isLong(puzzles: Puzzle[], deadline: number, { first }: SolveFlags): boolean {
  return puzzles.length === 1 && first === undefined && deadline > 3 * ALONE;
}

function search(puzzles: Puzzle[], lists: Lists, deadline: number, flags: SolveFlags, show: Show) {
  const { first, json, time } = flags;
  const end = isLong(puzzles, deadline, flags) ? performance.now() + ALONE : deadline;
  let soFar: Analysis | undefined;
  const finished = untilInterrupted(() =>
    solve(puzzles, lists, {
      first,
      others: OTHER_GUESSES,
      ...(time !== undefined && {
        milliseconds: deadline,
        cancelled: () => timeLeft(deadline) === 0,
      }),
      // A person who has named no time is not kept waiting for an opener that cannot be proven.
      ...((json || first || time !== undefined) && { dictionaryMilliseconds: timeLeft(end) }),
      onProgress(solved, done) {
        soFar = solved;
        show(() => {
          const { guess = "", likely, expected } = solved.recommendation?.best ?? {};
          const mean = (likely?.expected ?? expected)?.toFixed(4) ?? "none";
          const sofar = { done: Math.floor(done * 100), guess: guess.toUpperCase(), mean };
          return t.terminalReports.solve.searching(sofar);
        });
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
  const text = rows.join(" ");
  if (flags.from === undefined && isPlainRows(text, flags)) {
    return { typed: puzzlesFrom(text, flags), read: {} };
  }
  const parsed = await (await import("../game-reader/read-game.ts")).bringToSolve(rows, flags);
  return { typed: puzzlesFrom(parsed.text, { ...flags, ...parsed.fields }), read: parsed.json };
}

export async function runSolve(rows: string[], flags: SolveFlags): Promise<void> {
  const { typed, read } = await readPuzzles(rows, flags);
  const deadline = deadlineOf(flags.time);
  countOf("threads", flags.threads);
  if (flags.tree && typed.length > 1) throw wrongUsage(t.terminalOpeners.errors.treeOnBoards());
  const own = await readOwnLists(flags);
  const isOpen = typed[0]?.rows.length === 0 && flags.length === undefined;
  const implied = isOpen ? lengthOf(own) : undefined;
  const puzzles = typed.map((puzzle) => ({ ...puzzle, length: implied ?? puzzle.length }));
  const puzzle = puzzles[0] as Puzzle;
  const odds = oddsFor(puzzle, puzzles.length, askedOdds(flags));
  const lists = await listsWith(own, puzzle.length, odds, async () => {
    const { shelfWith } = await import("../../platform/storage/shelf.ts");
    return listsForLength(puzzle.length, shelfWith(), { odds, language: puzzle.language });
  });
  const question = { puzzle, lists, flags };
  let solved = await withProgress((show) => search(puzzles, lists, deadline, flags, show));
  const isUnfinished = solved.recommendation?.best?.proven === false && !process.exitCode;
  if (isUnfinished && isLong(puzzles, deadline, flags)) {
    solved = await (await loadSolving()).solveFurther(solved, question, deadline);
  }
  if (flags.json) {
    const tree = flags.tree && (await (await loadSolving()).treeJson(solved, question));
    return printJson({ ...solutionJson(solved, flags.first), ...read, ...tree });
  }
  const { solutionLines } = await import("./report.ts");
  print(...solutionLines(puzzles, solved, flags.first !== undefined, paletteFor(flags)));
  if (flags.tree) await (await loadSolving()).printTree(solved, question);
}
