import {
  GAMES,
  type GameName,
  localDay,
  type Mode,
  type Statistics,
  type Summary,
  statistics,
} from "@wordie/core";
import { listed, MODE_NAMES, plural, quoted, TITLES } from "@wordie/core/wording";
import { folders } from "@wordie/words/node";
import { wrongUsage } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print, printJson } from "../output/print.ts";
import { paragraph, reportWidth } from "../printouts/layout.ts";
import { warnOfProblems } from "../printouts/problems.ts";
import { historyLines, spreadLines, talliesOf, tallyLines } from "../printouts/statistics.ts";
import { openRecords } from "../storage/index.ts";
import type { StatsFlags } from "./flags.ts";

const RECENT = 5;

function choice<Name extends string>(what: string, text: string, names: readonly Name[]): Name {
  const name = names.find((name) => name === text.trim().toLowerCase());
  if (name) return name;
  throw wrongUsage(`The ${what} must be ${listed(names, "or")}, not ${quoted(text)}.`);
}

function narrowed(figures: Statistics, mode: Mode, none: Statistics): Statistics {
  const tally = figures.modes[mode];
  const inMode = (summary: Summary) => summary.mode === mode;
  return {
    ...(tally ?? none),
    modes: tally ? { [mode]: tally } : {},
    history: figures.history.filter(inMode),
    unfinished: figures.unfinished.filter(inMode),
  };
}

function jsonOf({ history, unfinished, ...tallies }: Statistics): object {
  const entry = ({ id, mode, status, turns, day, daily, startedAt, playedAt }: Summary) => {
    return { id, mode, status, turns, day, daily, startedAt, playedAt };
  };
  return {
    ...tallies,
    history: history.map((summary) => ({ ...entry(summary), secrets: summary.secrets })),
    unfinished: unfinished.map(entry),
  };
}

function sectionsOf(game: GameName, figures: Statistics, flags: StatsFlags): string[][] {
  const [palette, width] = [paletteFor(flags), reportWidth()];
  const list = (name: string, games: Summary[]) => {
    if (games.length === 0) return [];
    const shown = flags.all ? games : games.slice(0, RECENT);
    const cut = shown.length < games.length;
    const count = cut ? `, the latest ${shown.length} of ${plural(games.length, "game")}` : "";
    return [palette.dim(name + count), ...historyLines(shown, palette, width)];
  };
  const tallies = tallyLines(talliesOf(figures, figures.modes), palette, width);
  return [
    [palette.bold(TITLES[game]), ...(figures.played > 0 ? tallies : ["No game finished yet."])],
    spreadLines(figures, game, palette, width),
    list("History", figures.history),
    list("Unfinished", figures.unfinished),
  ];
}

function adviceFor(played: Statistics[], { all }: StatsFlags): string[] {
  const any = (name: "history" | "unfinished", over = 0) =>
    played.some((figures) => figures[name].length > over);
  const cut = !all && (any("history", RECENT) || any("unfinished", RECENT));
  return [
    any("history") && "Review a game:    wordie review --id ID",
    any("unfinished") && "Resume a game:    wordie --resume ID",
    cut && "List every game:  wordie stats --all",
  ].flatMap((line) => line || []);
}

export function runStats(flags: StatsFlags): void {
  const names = flags.game === undefined ? GAMES : [choice("game", flags.game, GAMES)];
  const modes = Object.keys(MODE_NAMES) as Mode[];
  const mode = flags.mode === undefined ? undefined : choice("mode", flags.mode, modes);
  const { summaries, problems } = openRecords(folders().data).catalog();
  const today = localDay(new Date());
  const games = names.map((game) => {
    const figures = statistics(summaries, game, today);
    return [game, mode ? narrowed(figures, mode, statistics([], game, today)) : figures] as const;
  });
  if (flags.json) {
    const entries = games.map(([game, figures]) => [game, jsonOf(figures)]);
    printJson({ games: Object.fromEntries(entries), problems });
  } else {
    const played = games.filter(([, f]) => f.history.length + f.unfinished.length > 0);
    const none =
      summaries.length > 0
        ? "No such game has been played yet."
        : "No games yet. Play one with `wordie`, or bring yours in with `wordie stats import FILE`.";
    const sections = [
      ...played.flatMap(([game, figures]) => sectionsOf(game, figures, flags)),
      played.length > 0
        ? adviceFor(
            played.map(([, figures]) => figures),
            flags,
          )
        : paragraph(none, reportWidth()),
    ];
    print(sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n"));
  }
  warnOfProblems(problems);
}
