import { percent } from "@wordie/messages";
import type { Elsewhere } from "@wordie/play/results";
import { t } from "../../platform/translator.ts";
import { paragraph } from "../../ui/layout.ts";
import type { Palette } from "../../ui/palette.ts";
import { flow } from "../../ui/wrap.ts";
import { listLines } from "../stats/report.ts";

export function elsewhereLines(figures: Elsewhere, { bold, dim }: Palette, width: number) {
  const { played, won, dayStreak, totals } = figures;
  const cells = [
    `${t.terminalReports.stats.played()} ${played}`,
    `${t.terminalReports.stats.won()} ${won} (${percent(t, won / played)})`,
    `${t.terminalReports.stats.dayStreak()} ${t.terminalReports.stats.streak(dayStreak)}`,
  ];
  const note = totals && t.results.withTotals({ ...totals, undated: String(totals.undated) });
  return [
    bold(t.results.title()),
    ...flow(cells, width, "   "),
    ...(note ? paragraph(note, width).map(dim) : []),
  ];
}

export function resultLines(results: Elsewhere["history"], palette: Palette, width: number) {
  const rows = results.map(({ id, day, number, won, turns, secret = "" }) => ({
    id,
    cells: [
      day,
      number === undefined ? "" : t.results.numbered({ number }),
      won
        ? t.terminalReports.stats.result.won({ kind: "words", turns })
        : t.terminalReports.stats.result.lost(),
      secret.toUpperCase(),
    ],
  }));
  return listLines(rows, palette, width);
}
