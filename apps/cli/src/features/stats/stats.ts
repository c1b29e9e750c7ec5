import { GAMES, type GameName, localDay } from "@wordie/core";
import { languageIn, presetOf } from "@wordie/core/rules";
import { decimal, describeProblems, nameOfGame, resultsText } from "@wordie/messages";
import { terminalReportsText } from "@wordie/messages/terminal";
import { type ResultFigures, resultFiguresIn } from "@wordie/play/results";
import { type Figures, figuresOf, type ListedGame } from "@wordie/play/stats";
import { hasSyncStatus, syncBriefly } from "../../platform/automatic-sync.ts";
import { warnOfProblems } from "../../platform/errors.ts";
import { openArchive } from "../../platform/storage/store.ts";
import { t } from "../../platform/translator.ts";
import { type StatsFlags, typedGame, typedMode } from "../../ui/command-line.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson } from "../../ui/print.ts";
import { paragraph, reportWidth } from "../../ui/text.ts";
import { historyLines, resultLines, resultTallyLines, spreadLines, tallyLines } from "./report.ts";

const RECENT = 5;

function jsonOf({ history, unfinished, bars: _drawn, ...tallies }: Figures): object {
  const fields = ({
    id,
    mode,
    status,
    turns,
    day,
    daily,
    startedAt,
    playedAt,
    counts,
    language,
  }: ListedGame) => {
    return { id, mode, status, turns, day, daily, startedAt, playedAt, counts, language };
  };
  return {
    ...tallies,
    history: history.map((entry) => ({ ...fields(entry), secrets: entry.secrets })),
    unfinished: unfinished.map(fields),
  };
}

function jsonOfResults({
  played,
  won,
  spread,
  average,
  dayStreak,
  totals,
  history,
}: ResultFigures) {
  return {
    ...{ played, won, spread, average, dayStreak },
    totals: totals ? { day: totals.day, played: totals.played, won: totals.won } : null,
    history: history.map(({ id, day, number, won, turns, rules, marks, guesses, secret }) => ({
      ...{ id, day, number: number ?? null, status: won ? "won" : "lost", turns, hard: rules.hard },
      ...{ marks: marks ?? null, guesses: guesses ?? null, secret: secret ?? null },
    })),
  };
}

/** A list under its name: all of it, or its latest games. */
function listOf<Item>(
  list: string,
  games: Item[],
  draw: (shown: Item[]) => string[],
  flags: StatsFlags,
) {
  if (games.length === 0) return [];
  const shown = flags.all ? games : games.slice(0, RECENT);
  const latest = () =>
    terminalReportsText(t).stats.latest({ list, shown: shown.length, count: games.length });
  return [paletteFor(flags).dim(shown.length < games.length ? latest() : list), ...draw(shown)];
}

function chartOf(game: GameName, figures: Pick<Figures, "bars" | "average">, flags: StatsFlags) {
  if (figures.average === null) return [];
  return [
    ...spreadLines(figures, game, paletteFor(flags), reportWidth()),
    ...paragraph(
      resultsText(t).averageOf({ ...presetOf(game), average: decimal(t, figures.average) }),
      reportWidth(),
    ),
  ];
}

function sectionsOf(game: GameName, figures: Figures, flags: StatsFlags): string[][] {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const draw = (games: ListedGame[]) => historyLines(games, palette, width);
  const tallies =
    figures.played > 0
      ? tallyLines(figures, palette, width)
      : [terminalReportsText(t).stats.noneFinished()];
  return [
    [palette.bold(nameOfGame(t, game)), ...tallies],
    chartOf(game, figures, flags),
    listOf(terminalReportsText(t).stats.history(), figures.history, draw, flags),
    listOf(terminalReportsText(t).stats.unfinished(), figures.unfinished, draw, flags),
  ];
}

function sectionsOfResults(figures: ResultFigures, flags: StatsFlags): string[][] {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  return [
    resultTallyLines(figures, palette, width),
    chartOf("wordie", figures, flags),
    listOf(
      terminalReportsText(t).stats.history(),
      figures.history,
      (shown) => resultLines(shown, palette, width),
      flags,
    ),
  ];
}

function adviceFor(
  played: Figures[],
  kept: ResultFigures["history"],
  { all }: StatsFlags,
): string[] {
  const any = (name: "history" | "unfinished", over = 0) =>
    played.some((figures) => figures[name].length > over);
  const hasLeftover = played.some(({ unfinished }) => unfinished.some(({ counts }) => !counts));
  const hasMore = any("history", RECENT) || any("unfinished", RECENT) || kept.length > RECENT;
  return [
    (any("history") || kept.some(({ canReview }) => canReview)) &&
      terminalReportsText(t).stats.howToReview(),
    any("unfinished") && terminalReportsText(t).stats.howToResume(),
    !all && hasMore && terminalReportsText(t).stats.howToList(),
    hasLeftover && paragraph(terminalReportsText(t).stats.howToDismiss(), reportWidth()),
    kept.length > 0 && paragraph(resultsText(t).terminal.howToForget(), reportWidth()),
  ].flatMap((line) => line || []);
}

export async function runStats(flags: StatsFlags): Promise<void> {
  const names = flags.game === undefined ? GAMES : [typedGame(flags.game)];
  const mode = flags.mode === undefined ? undefined : typedMode(flags.mode);
  const [archive, today] = [openArchive(), localDay(new Date())];
  await syncBriefly();
  const { summaries, problems: unread } = await archive.catalog();
  const elsewhere = await resultFiguresIn(t, archive, today);
  const problems = describeProblems(t, [...unread, ...elsewhere.problems]);
  const language = languageIn(flags)?.code;
  const games = names.map(
    (game) => [game, figuresOf(t, summaries, game, today, mode, language)] as const,
  );
  const played = games.filter(
    ([, { history, unfinished }]) => history.length + unfinished.length > 0,
  );
  const showsResults = elsewhere.played > 0 && flags.game === undefined && !mode;
  if (flags.json) {
    const entries = games.map(([game, figures]) => [game, jsonOf(figures)]);
    printJson({
      games: Object.fromEntries(entries),
      elsewhere: jsonOfResults(elsewhere),
      problems,
    });
  } else if (played.length === 0 && !showsResults) {
    print(
      ...paragraph(
        summaries.length + elsewhere.played > 0
          ? terminalReportsText(t).stats.noneSuch()
          : terminalReportsText(t).stats.none(),
        reportWidth(),
      ),
    );
  } else {
    const sections = [
      ...played.flatMap(([game, figures]) => sectionsOf(game, figures, flags)),
      ...(showsResults ? sectionsOfResults(elsewhere, flags) : []),
      adviceFor(
        played.map(([, figures]) => figures),
        showsResults ? elsewhere.history : [],
        flags,
      ),
    ];
    print(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
  }
  if (!flags.json && hasSyncStatus()) {
    const line = await (await import("../sync/device.ts")).syncStatusLine();
    print("", ...paragraph(line, reportWidth()).map(paletteFor(flags).dim));
  }
  warnOfProblems(problems);
}
