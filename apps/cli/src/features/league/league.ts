import { localDay } from "@wordie/core";
import type { LeaguePlayer, Period } from "@wordie/core/league";
import {
  decimal,
  gradesOfPlayer,
  headingOfPeriod,
  leagueText,
  listed,
  shareOfPeriod,
} from "@wordie/messages";
import { type LeagueTable, leagueTable, type TableChoice } from "@wordie/play/league";
import { checkChatSize, historyIn, leagueResultsIn } from "@wordie/play/results/import";
import { decodeText } from "@wordie/words";
import { warnOfProblems, wrongUsage } from "../../platform/errors.ts";
import { readWhole } from "../../platform/storage/read.ts";
import { t } from "../../platform/translator.ts";
import type { GlobalFlags } from "../../ui/command-line.ts";
import { type Palette, paletteFor } from "../../ui/palette.ts";
import { print, printJson } from "../../ui/print.ts";
import { bar, block, flow, paragraph, reportWidth, widthOf, wrap } from "../../ui/text.ts";

/** A larger group is shown by its leaders, except in the standings. */
const MOST_COMPARED = 8;

/** One long name must not cost everyone their columns. */
const NAME_COLUMNS = 24;

function nameOf({ name, regular }: LeaguePlayer): string {
  const [short = ""] = wrap(name, NAME_COLUMNS);
  return `${short}${short === name ? "" : "..."}${regular ? "" : "*"}`;
}

/** A table, or on a narrow screen a paragraph for each player. */
function standingLines(period: Period, { bold, dim }: Palette, width: number): string[] {
  const { players } = period;
  const hasGrades = players.some(({ skill, luck }) => (skill ?? luck) !== undefined);
  const heads = [
    leagueText(t).played(),
    leagueText(t).won(),
    leagueText(t).average(),
    leagueText(t).score(),
    leagueText(t).streak(),
    ...(hasGrades ? [leagueText(t).skill(), leagueText(t).luck()] : []),
  ];
  const rows = players.map(({ played, won, average, score, dayStreak, ...player }) => [
    String(played),
    String(won),
    average === null ? "-" : decimal(t, average),
    decimal(t, score),
    leagueText(t).streakOf(dayStreak),
    ...(hasGrades ? gradesOfPlayer(t, player) : []),
  ]);
  const sizes = heads.map((head, i) =>
    Math.max(head.length, ...rows.map((row) => row[i]?.length ?? 0)),
  );
  const [head = "", ...lines] = block([leagueText(t).player(), ...players.map(nameOf)]).map(
    (name, row) =>
      [name, ...(rows[row - 1] ?? heads).map((cell, i) => cell.padStart(sizes[i] ?? 0))].join(
        hasGrades ? "  " : "   ",
      ),
  );
  const paragraphs = () =>
    players.flatMap((player, row) =>
      flow(
        [`${nameOf(player)}:`, ...heads.map((name, i) => `${name} ${rows[row]?.[i]}.`)],
        width - 2,
      ).map((line, i) => (i > 0 ? `  ${line}` : line)),
    );
  const notes = [leagueText(t).scoring(period)];
  if (hasGrades) notes.push(leagueText(t).grading());
  if (players.some(({ regular }) => !regular)) notes.push(leagueText(t).occasional());
  return [
    bold(headingOfPeriod(t, period)),
    ...(widthOf(head) <= width ? [dim(head), ...lines] : paragraphs()),
    ...notes.flatMap((note) => paragraph(note, width)).map(dim),
  ];
}

function scoreLines({ players, loss }: Period, palette: Palette, width: number): string[] {
  const shown = players.slice(0, MOST_COMPARED);
  const names = block(shown.map(nameOf));
  const columns = Math.max(7, Math.min(42, width - widthOf(names[0] ?? "") - 7));
  const lines = shown.map(
    ({ score }, i) =>
      `${names[i]} ${palette.ink.G(bar(score / loss, columns))} ${decimal(t, score)}`,
  );
  return [palette.dim(leagueText(t).chart()), ...lines];
}

function rivalryLines({ players }: Period, { dim }: Palette, width: number): string[] {
  const shown = players.slice(0, MOST_COMPARED);
  const lines = shown.flatMap(({ name, against }, place) =>
    against
      .filter((rival) => shown.slice(place + 1).some((other) => other.name === rival.name))
      .flatMap((rival) =>
        paragraph(leagueText(t).rivalry({ ...rival, name, other: rival.name }), width),
      ),
  );
  const more = players.length > shown.length ? [dim(leagueText(t).moreRivalries())] : [];
  return lines.length > 0 ? [dim(leagueText(t).headToHead()), ...lines, ...more] : [];
}

function monthLines({ months = [] }: LeagueTable, { dim }: Palette, width: number): string[] {
  if (months.length < 2) return [];
  const lines = months.flatMap(({ month, players }) => {
    const scores = players
      .slice(0, MOST_COMPARED)
      .map((one) => `${nameOf(one)} ${decimal(t, one.score)}`);
    const margin = (row: number) => (row === 0 ? month : "").padEnd(month.length + 2);
    return flow(scores, width - margin(0).length, "   ").map((line, row) => margin(row) + line);
  });
  return [dim(leagueText(t).byMonth()), ...lines];
}

export function tableJson(table: LeagueTable, problems: string[]): object {
  return { ...table, share: table.players.length > 0 ? shareOfPeriod(t, table) : "", problems };
}

export function printTable(table: LeagueTable, flags: GlobalFlags): void {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const others = table.games.filter((game) => game !== table.game);
  const sections = [
    standingLines(table, palette, width),
    scoreLines(table, palette, width),
    rivalryLines(table, palette, width),
    monthLines(table, palette, width),
    [palette.dim(leagueText(t).share.title()), shareOfPeriod(t, table)],
    others.length > 0
      ? paragraph(leagueText(t).terminal.otherGames({ games: listed(t, others, "or") }), width)
      : [],
  ];
  print(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
}

type LeagueFlags = GlobalFlags & TableChoice;

/** In `league --week chat.txt`, the flag takes the argument for its day. */
export function argumentAndChoice(
  given: string | undefined,
  choice: TableChoice,
): [string | undefined, TableChoice] {
  for (const span of given === undefined ? (["week", "day"] as const) : []) {
    const value = choice[span];
    if (typeof value === "string" && !/^\d{4}-[W\d-]+$/i.test(value)) {
      return [value, { ...choice, [span]: true }];
    }
  }
  return [given, choice];
}

export async function readChat(file: string) {
  const bytes = await readWhole(file, checkChatSize);
  return leagueResultsIn(t, historyIn(t, bytes, decodeText, localDay(new Date())));
}

export async function runLeague(given: string | undefined, flags: LeagueFlags) {
  const [file, choice] = argumentAndChoice(given, flags);
  if (file === undefined) throw wrongUsage(leagueText(t).terminal.needsFile());
  const { results, problems } = await readChat(file);
  const table = leagueTable(t, results, choice);
  if (flags.json) printJson(tableJson(table, problems));
  else printTable(table, flags);
  if (!flags.json && table.game === "wordle") {
    print(["", ...paragraph(leagueText(t).terminal.howToKeep(), reportWidth())].join("\n"));
  }
  warnOfProblems(problems);
}
