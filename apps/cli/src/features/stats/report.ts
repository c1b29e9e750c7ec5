import { dailyNumber, type GameName, type Mode, type Statistics } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import { nameOfGame, percent, resultsText } from "@wordie/messages";
import { terminalReportsText } from "@wordie/messages/terminal";
import type { ResultFigures } from "@wordie/play/results";
import type { Figures, ListedGame } from "@wordie/play/stats";
import { t } from "../../platform/translator.ts";
import type { Palette } from "../../ui/palette.ts";
import { bar, flow, paragraph } from "../../ui/text.ts";

const NAME_COLUMNS = 13;

/** A table of the whole and of each mode, or on a narrow screen a paragraph for each. */
export function tallyLines(figures: Statistics, { dim }: Palette, width: number): string[] {
  const modes = Object.entries(figures.modes).map(
    ([mode, tally]) => [t.records.mode[mode as Mode](), tally] as const,
  );
  const tallies =
    modes.length === 1 ? modes : [[terminalReportsText(t).stats.all(), figures] as const, ...modes];
  const heads = [
    terminalReportsText(t).stats.played(),
    terminalReportsText(t).stats.won(),
    terminalReportsText(t).stats.winsInARow(),
    terminalReportsText(t).stats.dayStreak(),
  ];
  const rows = tallies.map(([name, { played, won, winsInARow, dayStreak }]) => ({
    name,
    cells: [
      String(played),
      played > 0 ? `${won} (${percent(t, won / played)})` : "0",
      ...[winsInARow, dayStreak].map(({ current, best }) =>
        best > 0 ? terminalReportsText(t).stats.streak({ current, best }) : "0",
      ),
    ],
  }));
  const sizes = heads.map((head, i) =>
    Math.max(head.length, ...rows.map(({ cells }) => cells[i]?.length ?? 0)),
  );
  const line = (name: string, cells: string[]) =>
    name.padEnd(NAME_COLUMNS) + cells.map((cell, i) => cell.padStart(sizes[i] ?? 0)).join("   ");
  const head = line("", heads);
  if (head.length <= width) return [dim(head), ...rows.map(({ name, cells }) => line(name, cells))];
  return rows.flatMap(({ name, cells }) =>
    flow([`${name}:`, ...cells.map((cell, i) => `${heads[i]} ${cell}.`)], width),
  );
}

export function spreadLines(
  { bars }: Pick<Figures, "bars">,
  game: GameName,
  palette: Palette,
  width: number,
) {
  const lines = bars.map(({ label, wins, share }) => {
    const blocks = bar(share, Math.max(1, Math.min(40, width - 12)));
    return `${label.padStart(3)} ${blocks && `${palette.ink.G(blocks)} `}${wins}`;
  });
  return lines.length > 0
    ? [palette.dim(terminalReportsText(t).stats.spread(presetOf(game))), ...lines]
    : [];
}

/** A line for each game, with its id. An unfinished one keeps its secret. */
export function historyLines(
  games: readonly ListedGame[],
  palette: Palette,
  width: number,
): string[] {
  const rows = games.map((entry) => {
    const { id, game, day, mode, daily, status, turns, secrets, written = secrets, counts } = entry;
    const puzzle = daily
      ? terminalReportsText(t).stats.daily({ number: dailyNumber(daily) })
      : t.records.mode[mode]();
    const result = terminalReportsText(t).stats.result[status]({
      kind: presetOf(game).kind,
      turns,
      next: turns + 1,
    });
    const secret = `${written[0]?.toUpperCase() ?? ""}${secrets.length > 1 ? ` +${secrets.length - 1}` : ""}`;
    return { id, cells: [day, puzzle, result, secret, counts ? "" : t.records.uncounted()] };
  });
  return listLines(rows, palette, width);
}

/** Games in columns, each followed by its id. */
function listLines(
  rows: readonly { id: string; cells: string[] }[],
  { dim }: Palette,
  width: number,
): string[] {
  const sizes = [0, 1, 2, 3, 4].map((i) =>
    rows.reduce((size, { cells }) => Math.max(size, cells[i]?.length ?? 0), 0),
  );
  return rows.flatMap(({ id, cells }) => {
    const padded = cells.map((cell, i) => cell.padEnd(sizes[i] ?? 0)).filter(Boolean);
    const line = `  ${padded.join("  ")}`;
    if (line.length + 2 + id.length <= width) return `${line}  ${dim(id)}`;
    return flow([...cells.filter(Boolean), id], width - 2, "  ").map((part) => `  ${part}`);
  });
}

/** One game's figures and chart, for the end of a game. */
export function statisticsLines(figures: Figures, game: GameName, palette: Palette, width: number) {
  const spread = spreadLines(figures, game, palette, width);
  return [
    palette.bold(terminalReportsText(t).stats.title({ title: nameOfGame(t, game) })),
    ...tallyLines(figures, palette, width),
    ...(spread.length > 0 ? ["", ...spread] : []),
  ];
}

export function resultTallyLines(figures: ResultFigures, { bold, dim }: Palette, width: number) {
  const { played, won, dayStreak, totals } = figures;
  const cells = [
    `${terminalReportsText(t).stats.played()} ${played}`,
    `${terminalReportsText(t).stats.won()} ${won} (${percent(t, won / played)})`,
    `${terminalReportsText(t).stats.dayStreak()} ${terminalReportsText(t).stats.streak(dayStreak)}`,
  ];
  const note = totals && resultsText(t).withTotals({ ...totals, undated: String(totals.undated) });
  return [
    bold(resultsText(t).title()),
    ...flow(cells, width, "   "),
    ...(note ? paragraph(note, width).map(dim) : []),
  ];
}

export function resultLines(results: ResultFigures["history"], palette: Palette, width: number) {
  const rows = results.map(({ id, day, number, won, turns, secret = "" }) => ({
    id,
    cells: [
      day,
      number === undefined ? "" : resultsText(t).numbered({ number }),
      won
        ? terminalReportsText(t).stats.result.won({ kind: "words", turns })
        : terminalReportsText(t).stats.result.lost(),
      secret.toUpperCase(),
    ],
  }));
  return listLines(rows, palette, width);
}
