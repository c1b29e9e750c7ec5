import { GAMES, type GameName, localDay } from "@wordie/core";
import { nameOfGame, terminalReportsText } from "@wordie/messages";
import { type Entry, type Figures, figuresOf } from "@wordie/play";
import { paletteFor } from "../output/palette.ts";
import { print, printJson } from "../output/print.ts";
import { paragraph, reportWidth } from "../printouts/layout.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { historyLines, spreadLines, tallyLines } from "../printouts/statistics.ts";
import { openArchive } from "../storage/archive.ts";
import { typedGame, typedMode } from "./arguments.ts";
import type { StatsFlags } from "./flags.ts";

const text = terminalReportsText.stats;
const RECENT = 5;

function jsonOf({ history, unfinished, bars: _drawn, ...tallies }: Figures): object {
  const fields = ({ id, mode, status, turns, day, daily, startedAt, playedAt, counts }: Entry) => {
    return { id, mode, status, turns, day, daily, startedAt, playedAt, counts };
  };
  return {
    ...tallies,
    history: history.map((entry) => ({ ...fields(entry), secrets: entry.secrets })),
    unfinished: unfinished.map(fields),
  };
}

function sectionsOf(game: GameName, figures: Figures, flags: StatsFlags): string[][] {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const section = (list: string, games: Entry[]) => {
    if (games.length === 0) return [];
    const shown = flags.all ? games : games.slice(0, RECENT);
    const latest = () => text.latest({ list, shown: shown.length, count: games.length });
    return [
      palette.dim(shown.length < games.length ? latest() : list),
      ...historyLines(shown, palette, width),
    ];
  };
  const tallies = figures.played > 0 ? tallyLines(figures, palette, width) : [text.noneFinished()];
  return [
    [palette.bold(nameOfGame(game)), ...tallies],
    spreadLines(figures, game, palette, width),
    section(text.history(), figures.history),
    section(text.unfinished(), figures.unfinished),
  ];
}

function adviceFor(played: Figures[], { all }: StatsFlags): string[] {
  const any = (name: "history" | "unfinished", over = 0) =>
    played.some((figures) => figures[name].length > over);
  const hasLeftover = played.some(({ unfinished }) => unfinished.some(({ counts }) => !counts));
  return [
    any("history") && text.howToReview(),
    any("unfinished") && text.howToResume(),
    !all && (any("history", RECENT) || any("unfinished", RECENT)) && text.howToList(),
    hasLeftover && paragraph(text.howToDismiss(), reportWidth()),
  ].flatMap((line) => line || []);
}

export async function runStats(flags: StatsFlags): Promise<void> {
  const names = flags.game === undefined ? GAMES : [typedGame(flags.game)];
  const mode = flags.mode === undefined ? undefined : typedMode(flags.mode);
  const { summaries, problems } = await openArchive().catalog();
  const today = localDay(new Date());
  const games = names.map((game) => [game, figuresOf(summaries, game, today, mode)] as const);
  const played = games.filter(
    ([, { history, unfinished }]) => history.length + unfinished.length > 0,
  );
  if (flags.json) {
    const entries = games.map(([game, figures]) => [game, jsonOf(figures)]);
    printJson({ games: Object.fromEntries(entries), problems });
  } else if (played.length === 0) {
    print(...paragraph(summaries.length > 0 ? text.noneSuch() : text.none(), reportWidth()));
  } else {
    const sections = played.flatMap(([game, figures]) => sectionsOf(game, figures, flags));
    sections.push(
      adviceFor(
        played.map(([, figures]) => figures),
        flags,
      ),
    );
    print(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
  }
  warnOfProblems(problems);
}
