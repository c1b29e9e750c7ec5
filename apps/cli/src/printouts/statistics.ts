import {
  type Day,
  dailyNumber,
  type GameName,
  type Mode,
  type Summary,
  statistics,
  type Tally,
} from "@wordie/core";
import { MODE_NAMES, percent, TITLES } from "@wordie/core/wording";
import type { Palette } from "../output/palette.ts";
import { flow } from "../output/wrap.ts";
import { bar } from "./layout.ts";

const MOST_BARS = 12;
const NAME_COLUMNS = 13;

/** A table of tallies, or on a narrow screen a paragraph for each. */
export function tallyLines(tallies: [string, Tally][], { dim }: Palette, width: number): string[] {
  const heads = ["Played", "Won", "Wins in a row", "Day streak"];
  const rows = tallies.map(([name, { played, won, winsInARow, dayStreak }]) => ({
    name,
    cells: [
      String(played),
      played > 0 ? `${won} (${percent(won / played)})` : "0",
      ...[winsInARow, dayStreak].map(({ current, best }) =>
        best > 0 ? `${current} (best ${best})` : "0",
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

/** A bar for each number of guesses. The long tail of a game without a limit shares the last. */
export function spreadLines({ spread }: Tally, game: GameName, palette: Palette, width: number) {
  const wins = Object.entries(spread).map(([turns, count]) => ({ turns: Number(turns), count }));
  if (wins.length === 0) return [];
  const first = game === "hangman" ? 0 : 1;
  const longest = Math.max(5, ...wins.map(({ turns }) => turns));
  const last = Math.min(longest, first + MOST_BARS - 1);
  const counts = Array<number>(last - first + 1).fill(0);
  for (const { turns, count } of wins) {
    const at = Math.min(turns, last) - first;
    counts[at] = (counts[at] ?? 0) + count;
  }
  const most = Math.max(...counts);
  const bars = counts.map((count, i) => {
    const label = `${first + i}${first + i === last && longest > last ? "+" : ""}`;
    const blocks = bar(count / most, Math.max(1, Math.min(40, width - 12)));
    return `${label.padStart(3)} ${blocks && `${palette.ink.G(blocks)} `}${count}`;
  });
  return [palette.dim(`Wins by ${game === "hangman" ? "wrong guesses" : "guesses"}`), ...bars];
}

function resultOf({ status, turns, game }: Summary): string {
  const misses = `${turns} ${turns === 1 ? "miss" : "misses"}`;
  if (status === "playing") return game === "hangman" ? misses : `on turn ${turns + 1}`;
  if (status === "lost") return "lost";
  return game === "hangman" ? `won, ${misses}` : `won in ${turns}`;
}

/** A line for each game, with its id. An unfinished one keeps its secret. */
export function historyLines(games: readonly Summary[], { dim }: Palette, width: number): string[] {
  const rows = games.map((summary) => {
    const { day, mode, daily, status, secrets } = summary;
    const kind = daily ? `Daily #${dailyNumber(daily)}` : MODE_NAMES[mode];
    const more = secrets.length > 1 ? ` +${secrets.length - 1}` : "";
    const secret = status === "playing" ? "" : `${secrets[0]?.toUpperCase()}${more}`;
    return { id: summary.id, cells: [day, kind, resultOf(summary), secret] };
  });
  const sizes = [0, 1, 2, 3].map((i) =>
    rows.reduce((size, { cells }) => Math.max(size, cells[i]?.length ?? 0), 0),
  );
  return rows.flatMap(({ id, cells }) => {
    const padded = cells.map((cell, i) => cell.padEnd(sizes[i] ?? 0)).filter(Boolean);
    const line = `  ${padded.join("  ")}`;
    if (line.length + 2 + id.length <= width) return `${line}  ${dim(id)}`;
    return flow([...cells.filter(Boolean), id], width - 2, "  ").map((part) => `  ${part}`);
  });
}

/** The whole, and each mode if there are several. */
export function talliesOf(whole: Tally, modes: Partial<Record<Mode, Tally>>): [string, Tally][] {
  const named = Object.entries(modes).map(([mode, tally]): [string, Tally] => [
    MODE_NAMES[mode as Mode],
    tally,
  ]);
  return named.length === 1 ? named : [["All", whole], ...named];
}

/** One game's figures and chart, for the end of a game. */
export function statisticsLines(
  summaries: readonly Summary[],
  game: GameName,
  today: Day,
  palette: Palette,
  width: number,
): string[] {
  const figures = statistics(summaries, game, today);
  const spread = spreadLines(figures, game, palette, width);
  return [
    palette.bold(`${TITLES[game]} statistics`),
    ...tallyLines(talliesOf(figures, figures.modes), palette, width),
    ...(spread.length > 0 ? ["", ...spread] : []),
  ];
}
