import { type GameName, localDay, parseOptions, setUp } from "@wordie/core";
import { playGames } from "../game/loop.ts";
import { openTable, type Plan, type Round, type Table } from "../game/table.ts";
import { type Input, openInput } from "../lines/input.ts";
import { welcome } from "../lines/welcome.ts";
import { STATUS, wrongUsage } from "../output/error.ts";
import { paletteFor } from "../output/palette.ts";
import { print, warn } from "../output/print.ts";
import { savedPreferences } from "../storage/preferences.ts";
import type { GameFlags } from "./flags.ts";

/** Stands for a word file that has not been read yet. */
const ANY_FILE = "file-0";

const NOTICEABLE_MILLISECONDS = 700;

type Style = "json" | "plain" | "screen";

function styleFor({ json, plain = savedPreferences().plain }: GameFlags): Style {
  if (json) return "json";
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  return hasScreen && !plain ? "screen" : "plain";
}

async function frontFor(style: Style, input: Input, table: Table, flags: GameFlags) {
  if (style === "json") return (await import("../lines/json.ts")).jsonFront(input);
  if (style === "plain") {
    return (await import("../lines/plain.ts")).plainFront(input, table, paletteFor(flags));
  }
  return (await import("../screen/front.ts")).screenFront(input, table, paletteFor(flags));
}

/** `game` is undefined when no command was named: Wordie, or any game for `--resume`. */
async function planFor(game: GameName | undefined, flags: GameFlags, table: Table, style: Style) {
  const options = { ...flags, words: flags.words === undefined ? undefined : ANY_FILE };
  if (flags.resume !== undefined) {
    const [given] = Object.keys(parseOptions(options));
    if (given) throw wrongUsage(`A resumed game keeps its word and rules. Leave out --${given}.`);
    return flags.resume === true ? table.lastUnfinished(game) : table.savedGame(flags.resume);
  }
  const order = { game: game ?? "wordie", options, preferences: savedPreferences() };
  if (flags.words !== undefined) {
    // Wrong usage is reported before a file is read.
    setUp(order.game, options, localDay(new Date()));
    const { id, count } = await table.loadFile(flags.words);
    options.words = id;
    const loaded = `${count} ${count === 1 ? "word" : "words"} loaded.`;
    if (style === "plain") print("Loading word list from file...", `   ${loaded}`);
    else table.announce(loaded);
  }
  return table.plan(order);
}

function wantsWelcome({ setup, saved }: Plan, flags: GameFlags): boolean {
  const skipped = flags.json || (flags.yes ?? savedPreferences().welcome === false);
  return !skipped && !saved && setup.rules.game !== "hangman";
}

/** Only the very first download of past answers can take long enough to notice. */
async function explainingDelay(dealing: Promise<Round>): Promise<Round> {
  const explain = () => process.stderr.isTTY && warn("Getting the words ready...");
  const timer = setTimeout(explain, NOTICEABLE_MILLISECONDS);
  return dealing.finally(() => clearTimeout(timer));
}

function interrupt(): void {
  if (process.stderr.isTTY) warn("");
  process.exit(STATUS.interrupted);
}

export async function runGame(game: GameName | undefined, flags: GameFlags): Promise<void> {
  const style = styleFor(flags);
  const table = openTable(flags.offline);
  const input = openInput();
  process.on("SIGINT", interrupt);
  try {
    const plan = await planFor(game, flags, table, style);
    // Only a player's own file can fail to deal. Other deals, and the download they may
    // need, go on behind the welcome.
    const early = plan.setup.words === undefined ? undefined : table.deal(plan);
    await early;
    const ready =
      !wantsWelcome(plan, flags) ||
      welcome(plan.setup, input, paletteFor(flags), style === "screen");
    const dealing = early ?? table.deal(plan);
    if (!(await ready)) return;
    const round = await explainingDelay(dealing);
    await playGames(round, table, await frontFor(style, input, table, flags));
  } finally {
    table.close();
    input.close();
  }
}
