import { localDay } from "@wordie/core";
import { shareOfPeriod } from "@wordie/messages";
import { leagueIn, periodIn } from "@wordie/play/league";
import { checkChatSize, historyIn } from "@wordie/play/results/importing";
import { decodeText } from "@wordie/words";
import { paletteFor } from "../output/palette.ts";
import { print, printJson } from "../output/print.ts";
import { t } from "../platform/translator.ts";
import { paragraph, reportWidth } from "../printouts/layout.ts";
import { monthLines, rivalryLines, scoreLines, standingLines } from "../printouts/league.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { readWhole } from "../storage/read.ts";
import type { GlobalFlags } from "./flags.ts";

export async function runLeague(file: string, flags: GlobalFlags & { month?: string }) {
  const bytes = await readWhole(file, checkChatSize);
  const { problems, ...league } = leagueIn(
    t,
    historyIn(t, bytes, decodeText, localDay(new Date())),
  );
  const period = periodIn(league, flags.month);
  const share = shareOfPeriod(t, period);
  if (flags.json) printJson({ ...period, share, problems });
  else {
    const [palette, width] = [paletteFor(flags), reportWidth()];
    const sections = [
      standingLines(period, palette, width),
      scoreLines(period, palette, width),
      rivalryLines(period, palette, width),
      period === league ? monthLines(league, palette, width) : [],
      [palette.dim(t.league.share.title()), share],
      paragraph(t.league.terminal.howToKeep(), width),
    ];
    print(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
  }
  warnOfProblems(problems);
}
