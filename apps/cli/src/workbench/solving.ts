import type { Lists, Puzzle } from "@wordie/core/coach";
import type { Solved } from "@wordie/core/coach/internal";
import { benchFor } from "@wordie/core/coach/workbench";
import { terminalErrorsText as errors } from "@wordie/messages";
import { planBehind, proveCounsel, valueOpening } from "@wordie/play/workbench";
import type { SolveFlags } from "../commands/flags.ts";
import { CommandError, STATUS } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";
import { choiceJson } from "../printouts/solution-json.ts";
import { openCheckpoints } from "./checkpoints.ts";
import { countOf } from "./counts.ts";
import { progressLine, treeLines } from "./printouts.ts";
import { working } from "./threads.ts";

interface Question {
  puzzle: Puzzle;
  lists: Lists;
  flags: SolveFlags;
}

/** Takes a search that one thread did not finish to every core, until the deadline. */
export async function solveFurther(
  solved: Solved,
  { puzzle, lists, flags }: Question,
  deadline: number,
): Promise<Solved> {
  const { counsel } = solved;
  if (!counsel || counsel.best?.proven) return solved;
  const checkpoints = openCheckpoints();
  const bench = benchFor(puzzle, lists);
  const proved = await withProgress((show) =>
    working(countOf("threads", flags.threads), deadline, (crew) =>
      proveCounsel(counsel, puzzle, lists, {
        ...crew,
        checkpoints,
        onProgress: (ranking) => show(() => progressLine(ranking, bench)),
      }),
    ),
  );
  checkpoints.tell();
  return { ...solved, counsel: proved };
}

async function treeFor({ counsel }: Solved, { puzzle, lists, flags }: Question) {
  if (!counsel) return undefined;
  const { bench, opening, work } = planBehind(
    counsel,
    puzzle,
    lists,
    flags.json ? "program" : "person",
  );
  const valued = await working(1, Infinity, (crew) =>
    valueOpening(bench, opening, { ...crew, work }),
  );
  if (!valued) throw new CommandError("interrupted", errors.stopped(), STATUS.interrupted);
  return { bench, strategy: valued.strategy };
}

/** The figures become those of the tree, which can differ only where they were not proven. */
export async function treeJson(solved: Solved, question: Question): Promise<object> {
  const { strategy } = (await treeFor(solved, question)) ?? {};
  if (!strategy) return { tree: null, spread: {} };
  const proven = strategy.proven && solved.counsel?.best?.proven === true;
  return { ...choiceJson({ ...strategy, proven }), tree: strategy.tree, spread: strategy.spread };
}

export async function printTree(solved: Solved, question: Question): Promise<void> {
  const plan = await treeFor(solved, question);
  if (plan) print("", ...treeLines(plan.strategy, plan.bench, paletteFor(question.flags)));
}
