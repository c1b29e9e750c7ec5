import { localDay } from "@wordie/core";
import { shareOfPeriod } from "@wordie/messages";
import { leagueIn, periodIn } from "@wordie/play/league";
import { checkChatSize, historyIn } from "@wordie/play/results/importing";
import { decodeText } from "@wordie/words";
import { readWhole } from "../../platform/storage/read.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/flags.ts";
import { paragraph, reportWidth } from "../../ui/layout.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson } from "../../ui/print.ts";
import { warnOfProblems } from "../../ui/problems.ts";
import { monthLines, rivalryLines, scoreLines, standingLines } from "./report.ts";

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
