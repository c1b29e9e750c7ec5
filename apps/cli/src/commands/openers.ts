import { LIMITS } from "@wordie/core";
import { listsForLength, readPuzzle } from "@wordie/core/coach";
import { oddsFor } from "@wordie/core/coach/internal";
import { type Bench, benchFor, readOpening } from "@wordie/core/coach/workbench";
import { terminalErrorsText as errors, terminalWorkbenchText as text } from "@wordie/messages";
import {
  coachOpener,
  describeBench,
  type Ranking,
  rankGuesses,
  standingOf,
  USUAL_TOP,
  type Valued,
  valueOpenings,
} from "@wordie/play/workbench";
import { askedOdds, lengthOf, listsWith, readOwnLists } from "../coach/own-lists.ts";
import { deadlineOf } from "../coach/time.ts";
import { CommandError, STATUS } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print, printJson } from "../output/print.ts";
import { withProgress } from "../output/progress.ts";
import { paragraph, reportWidth } from "../printouts/layout.ts";
import { choiceJson } from "../printouts/solution-json.ts";
import { shelfWith } from "../storage/shelf.ts";
import { openCheckpoints } from "../workbench/checkpoints.ts";
import { countOf } from "../workbench/counts.ts";
import { openingLines, progressLine, rankingLines } from "../workbench/printouts.ts";
import { working } from "../workbench/threads.ts";
import type { OpenersFlags } from "./flags.ts";

const USUAL_SECONDS = "15";

async function readQuestion(words: string[], flags: OpenersFlags) {
  const typed = readPuzzle("", flags);
  const own = await readOwnLists(flags);
  const implied = lengthOf(own) ?? words[0]?.split(",")[0]?.length;
  const isLength =
    implied !== undefined && implied >= LIMITS.length.min && implied <= LIMITS.length.max;
  const puzzle = flags.length === undefined && isLength ? { ...typed, length: implied } : typed;
  const openings = [...new Set(words.map((word) => readOpening(word, puzzle).join()))];
  const odds = oddsFor(puzzle, 1, askedOdds(flags));
  const loadUsual = () =>
    listsForLength(puzzle.length, shelfWith(), { odds, language: puzzle.language });
  const lists = await listsWith(own, puzzle.length, odds, loadUsual);
  return { puzzle, lists, openings: openings.map((opening) => opening.split(",")) };
}

function printValued(valued: Valued[], ranking: Ranking, bench: Bench, flags: OpenersFlags): void {
  const all = valued.map((each) => ({ ...each, standing: standingOf(each, ranking, bench) }));
  if (flags.json) {
    const openers = all.map(({ strategy, standing }) => {
      const { spread, traps } = strategy;
      const { number: place = null, estimated = true } = standing?.place ?? {};
      return { ...choiceJson(strategy), place, estimated, spread, traps };
    });
    const [best] = ranking.leaders;
    const proven = all.every(({ strategy }) => strategy.proven);
    printJson({
      candidates: bench.field.words.length,
      openers,
      proven,
      best: best ? choiceJson(best) : null,
    });
    return;
  }
  const sections = all.map(({ strategy, standing }) =>
    openingLines(strategy, standing, bench, paletteFor(flags)),
  );
  print(
    ...paragraph(describeBench(bench), reportWidth()),
    ...sections.flatMap((lines) => ["", ...lines]),
  );
}

export async function runOpeners(words: string[], flags: OpenersFlags): Promise<void> {
  const deadline = deadlineOf(flags.time ?? USUAL_SECONDS);
  const [top = USUAL_TOP, count] = [countOf("top", flags.top), countOf("threads", flags.threads)];
  const { puzzle, lists, openings } = await readQuestion(words, flags);
  const bench = benchFor(puzzle, lists);
  const likelyOnly = openings.length > 0;
  const checkpoints = likelyOnly ? undefined : openCheckpoints();
  const [valued, ranking, advised] = await withProgress((show) =>
    working(count, deadline, (crew) => {
      const onProgress = (sofar: Ranking) => show(() => progressLine(sofar, bench));
      return Promise.all([
        valueOpenings(bench, openings, { ...crew, placed: true }),
        rankGuesses(bench, { ...crew, top, likelyOnly, checkpoints, onProgress }),
        likelyOnly ? undefined : coachOpener(puzzle, lists, crew),
      ]);
    }),
  );
  if (likelyOnly ? valued.length < openings.length : ranking.leaders.length === 0) {
    throw process.exitCode === STATUS.interrupted
      ? new CommandError("interrupted", errors.stopped(), STATUS.interrupted)
      : new CommandError("no-time", text.errors.tooSoon());
  }
  if (likelyOnly) return printValued(valued, ranking, bench, flags);
  checkpoints?.tell();
  if (!flags.json) return print(...rankingLines(ranking, advised, bench, paletteFor(flags)));
  const { leaders, proven } = ranking;
  printJson({ candidates: bench.field.words.length, openers: leaders.map(choiceJson), proven });
}
