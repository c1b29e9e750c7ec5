import { elsewhereText, percent, terminalReportsText } from "@wordie/messages";
import type { Elsewhere } from "@wordie/play/results";
import type { Palette } from "../output/palette.ts";
import { flow } from "../output/wrap.ts";
import { paragraph } from "./layout.ts";
import { listLines } from "./statistics.ts";

const text = terminalReportsText.stats;

export function elsewhereLines(figures: Elsewhere, { bold, dim }: Palette, width: number) {
  const { played, won, dayStreak, totals } = figures;
  const cells = [
    `${text.played()} ${played}`,
    `${text.won()} ${won} (${percent(won / played)})`,
    `${text.dayStreak()} ${text.streak(dayStreak)}`,
  ];
  const note = totals && elsewhereText.withTotals({ ...totals, undated: String(totals.undated) });
  return [
    bold(elsewhereText.title()),
    ...flow(cells, width, "   "),
    ...(note ? paragraph(note, width).map(dim) : []),
  ];
}

export function resultLines(results: Elsewhere["history"], palette: Palette, width: number) {
  const rows = results.map(({ id, day, number, won, turns, secret = "" }) => ({
    id,
    cells: [
      day,
      number === undefined ? "" : elsewhereText.numbered({ number }),
      won ? text.result.won({ kind: "words", turns }) : text.result.lost(),
      secret.toUpperCase(),
    ],
  }));
  return listLines(rows, palette, width);
}
