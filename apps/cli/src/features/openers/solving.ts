import { type Analysis, type Lists, type Puzzle, searchSpaceFor } from "@wordie/core/coach";
import { planBehind, proveRecommendation, valueOpening } from "@wordie/play/openers";
import { CommandError, STATUS } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import type { SolveFlags } from "../../ui/flags.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print } from "../../ui/print.ts";
import { withProgress } from "../../ui/progress.ts";
import { choiceJson } from "../solve/json.ts";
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
  solved: Analysis,
  { puzzle, lists, flags }: Question,
  deadline: number,
): Promise<Analysis> {
  const { recommendation } = solved;
  if (!recommendation || recommendation.best?.proven) return solved;
  const checkpoints = openCheckpoints();
  const space = searchSpaceFor(puzzle, lists);
  const proved = await withProgress((show) =>
    working(countOf("threads", flags.threads), deadline, (workers) =>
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

async function treeFor({ recommendation }: Analysis, { puzzle, lists, flags }: Question) {
  if (!recommendation) return undefined;
  const { space, opening, work } = planBehind(
    recommendation,
    puzzle,
    lists,
    flags.json ? "program" : "person",
  );
  const valued = await working(1, Infinity, (workers) =>
    valueOpening(space, opening, { ...workers, work }),
  );
  if (!valued)
    throw new CommandError("interrupted", t.terminalErrors.stopped(), STATUS.interrupted);
  return { space, strategy: valued.strategy };
}

/** The figures become those of the tree, which can differ only where they were not proven. */
export async function treeJson(solved: Analysis, question: Question): Promise<object> {
  const { strategy } = (await treeFor(solved, question)) ?? {};
  if (!strategy) return { tree: null, spread: {} };
  const proven = strategy.proven && solved.recommendation?.best?.proven === true;
  return { ...choiceJson({ ...strategy, proven }), tree: strategy.tree, spread: strategy.spread };
}

export async function printTree(solved: Analysis, question: Question): Promise<void> {
  const plan = await treeFor(solved, question);
  if (plan) print("", ...treeLines(plan.strategy, plan.space, paletteFor(question.flags)));
}
