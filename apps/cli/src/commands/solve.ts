import {
  type Lists,
  listsForLength,
  type Puzzle,
  readPuzzle,
  type Solution,
  solve,
} from "@wordie/core/coach";
import { terminalErrorsText as errors, terminalReportsText as reports } from "@wordie/messages";
import { untilInterrupted } from "../coach/interruptible.ts";
import { lengthOf, listsWith, readOwnLists } from "../coach/own-lists.ts";
import { deadlineOf, timeLeft } from "../coach/time.ts";
import { CommandError, STATUS } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print, printJson } from "../output/print.ts";
import { type Show, withProgress } from "../output/progress.ts";
import type { SolveFlags } from "./flags.ts";

const OTHER_GUESSES = 4;
/** The share of the time for the best guess, when others are to be valued after it. */
const SHARE_FOR_BEST = 0.85;

function search(puzzle: Puzzle, lists: Lists, deadline: number, flags: SolveFlags, show: Show) {
  const { first, json } = flags;
  const others = json || first !== undefined ? 0 : OTHER_GUESSES;
  let soFar: Solution | undefined;
  const finished = untilInterrupted(() =>
    solve(puzzle, lists, {
      first,
      others,
      milliseconds: timeLeft(deadline) * (others ? SHARE_FOR_BEST : 1),
      cancelled: others ? () => timeLeft(deadline) === 0 : undefined,
      onProgress(solution, done) {
        soFar = solution;
        show(() => {
          const [guess, mean = "none"] = [
            solution.guess.toUpperCase(),
            solution.expected?.toFixed(4),
          ];
          return reports.solve.searching({ done: Math.floor(done * 100), guess, mean });
        });
      },
    }),
  );
  if (finished) return finished;
  process.exitCode = STATUS.interrupted;
  if (soFar) return soFar;
  throw new CommandError("interrupted", errors.stopped(), STATUS.interrupted);
}

function jsonOf(solution: Solution): object {
  const { candidates, guess, total, worst, wins, proven, widened, over, words, past } = solution;
  const expected = solution.expected === null ? null : Number(solution.expected.toFixed(4));
  return { candidates, guess, total, expected, worst, wins, proven, widened, over, words, past };
}

export async function runSolve(rows: string[], flags: SolveFlags): Promise<void> {
  const deadline = deadlineOf(flags.time);
  const typed = readPuzzle(rows.join(" "), flags);
  const own = await readOwnLists(flags);
  const isOpen = typed.rows.length === 0 && flags.length === undefined;
  const implied = isOpen ? lengthOf(own) : undefined;
  const puzzle = { ...typed, length: implied ?? typed.length };
  const lists = await listsWith(own, puzzle.length, async () => {
    const { shelfWith } = await import("../storage/shelf.ts");
    return listsForLength(puzzle.length, shelfWith());
  });
  const solution = await withProgress((show) => search(puzzle, lists, deadline, flags, show));
  if (flags.json) return printJson(jsonOf(solution));
  const { solutionLines } = await import("../printouts/solution.ts");
  print(...solutionLines(puzzle, solution, flags.first !== undefined, paletteFor(flags)));
}
