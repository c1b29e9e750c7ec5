import { LIMITS } from "@wordie/core";
import {
  listsForLength,
  type OddsName,
  oddsFor,
  readOpening,
  readPuzzle,
  type SearchSpace,
  searchSpaceFor,
} from "@wordie/core/coach";
import { terminalOpenersText } from "@wordie/messages/terminal";
import { openerWarnings } from "@wordie/play/game-reader";
import {
  coachOpener,
  compareOpener,
  describeSearchSpace,
  type Ranking,
  rankGuesses,
  USUAL_TOP,
  type Valued,
  valueOpenings,
} from "@wordie/play/openers";
import { CommandError, STATUS, warn } from "../../platform/errors.ts";
import { countOf, deadlineOf, withThreads } from "../../platform/search-limits.ts";
import { shelfWith } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";
import type { OpenersFlags } from "../../ui/command-line.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson, withProgress } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import { askedOdds, lengthOf, listsWith, readOwnLists } from "../lists/coach-lists.ts";
import { openCheckpoints } from "./checkpoints.ts";
import { choiceJson, openingLines, progressLine, rankingLines } from "./report.ts";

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
  return { puzzle, lists, odds, openings: openings.map((opening) => opening.split(",")) };
}

function printValued(
  valued: Valued[],
  ranking: Ranking,
  space: SearchSpace,
  odds: OddsName,
  flags: OpenersFlags,
): void {
  const all = valued.map((each) => ({ ...each, standing: compareOpener(each, ranking, space) }));
  if (flags.json) {
    const openers = all.map(({ strategy, standing }) => {
      const { spread, likelySpread, traps } = strategy;
      const { number: place = null, estimated = true } = standing?.place ?? {};
      return { ...choiceJson(strategy), place, estimated, spread, likelySpread, traps };
    });
    const [best] = ranking.leaders;
    const proven = all.every(({ strategy }) => strategy.proven);
    printJson({
      odds,
      candidates: space.candidates.words.length,
      openers,
      proven,
      best: best ? choiceJson(best) : null,
    });
    return;
  }
  const sections = all.map(({ strategy, standing }) =>
    openingLines(strategy, standing, space, paletteFor(flags)),
  );
  print(
    ...paragraph(describeSearchSpace(t, space), reportWidth()),
    ...sections.flatMap((lines) => ["", ...lines]),
  );
}

export async function runOpeners(words: string[], flags: OpenersFlags): Promise<void> {
  const deadline = deadlineOf(flags.time ?? USUAL_SECONDS);
  const [top = USUAL_TOP, count] = [countOf("top", flags.top), countOf("threads", flags.threads)];
  const { puzzle, lists, odds, openings } = await readQuestion(words, flags);
  const space = searchSpaceFor(puzzle, lists);
  for (const warning of await openerWarnings(t, openings.flat(), space, shelfWith())) warn(warning);
  const likelyOnly = openings.length > 0;
  const checkpoints = likelyOnly ? undefined : openCheckpoints();
  const [valued, ranking, advised] = await withProgress((show) =>
    withThreads(count, deadline, (workers) => {
      const onProgress = (sofar: Ranking) => show(() => progressLine(sofar, space));
      return Promise.all([
        valueOpenings(space, openings, { ...workers, placed: true }),
        rankGuesses(space, { ...workers, top, likelyOnly, checkpoints, onProgress }),
        likelyOnly ? undefined : coachOpener(puzzle, lists, workers),
      ]);
    }),
  );
  if (likelyOnly ? valued.length < openings.length : ranking.leaders.length === 0) {
    throw process.exitCode === STATUS.interrupted
      ? new CommandError("interrupted", t.terminalErrors.stopped(), STATUS.interrupted)
      : new CommandError("no-time", terminalOpenersText(t).errors.tooSoon());
  }
  if (likelyOnly) return printValued(valued, ranking, space, odds, flags);
  checkpoints?.tell();
  if (!flags.json) return print(...rankingLines(ranking, advised, space, paletteFor(flags)));
  const { leaders, proven } = ranking;
  printJson({
    odds,
    candidates: space.candidates.words.length,
    openers: leaders.map(choiceJson),
    proven,
  });
}
