import { GAMES, type GameName, parseOptions, quoted, score } from "@wordie/core";
import { checkedName } from "@wordie/core/deal";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { nameOfGame } from "@wordie/messages";
import { isSheet } from "@wordie/play/challenges";
import { optionsFor } from "@wordie/play/settings";
import { type Command, Option } from "commander";
import { onReceived } from "../../platform/automatic-sync.ts";
import { STATUS, warn, wrongUsage } from "../../platform/errors.ts";
import { openSession } from "../../platform/session.ts";
import { savedPreferences } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import {
  addLanguage,
  addReadingFlags,
  addRuleOptions,
  addSwitch,
  flagsOf,
  type GameFlags,
  type GlobalFlags,
  type OptionFlags,
  refuseUnknownCommand,
  typedWord,
  withExamples,
} from "../../ui/command-line.ts";
import { openInput } from "../../ui/input.ts";
import { paletteFor } from "../../ui/palette.ts";
import { print, printJson } from "../../ui/print.ts";
import { playInLines } from "./lines/play.ts";
import { openFromFlags, type StartContext, type StartResult } from "./start.ts";

const loadEverySecret = () => import("./every-secret.ts");

export function styleFor({
  json,
  plain = savedPreferences().plain,
}: GameFlags): StartContext["style"] {
  if (json) return "json";
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  return hasScreen && !plain ? "screen" : "plain";
}

async function playSession(
  flags: GameFlags,
  begin: (start: StartContext) => Promise<StartResult>,
): Promise<void> {
  const style = styleFor(flags);
  const session = openSession(
    flags.offline,
    style === "screen" ? "live" : "once",
    flags.save !== false && !flags.every,
  );
  const [input, palette] = [openInput(), paletteFor(flags)];
  process.on("SIGINT", () => {
    if (process.stderr.isTTY) warn("");
    process.exit(STATUS.interrupted);
  });
  // A program is told of another device's moves when it next makes one, and never unasked.
  if (input.isTerminal && style !== "json") onReceived(() => void session.controller.catchUp());
  try {
    session.player.name = flags.as;
    if (flags.race) await session.controller.raceCoach(true);
    const started = await begin({ session, input, flags, style });
    if (!started) return;
    const menu = started === "game" ? undefined : started;
    if (flags.every) await (await loadEverySecret()).playEvery(session, input, flags);
    else if (style === "json")
      await (await import("./lines/json.ts")).playAllAsJson(session, input);
    else if (style === "plain") await playInLines(session, input, palette, menu);
    else await (await import("./screen/play.ts")).playOnScreen(session, input, palette, menu);
  } finally {
    session.close();
    input.close();
  }
}

async function runGame(named: GameName | undefined, flags: GameFlags): Promise<void> {
  if (flags.every) (await loadEverySecret()).checkEvery(flags);
  if (flags.as !== undefined) checkedName(flags.as);
  if (flags.challenge !== undefined && isSheet(flags.challenge)) {
    return (await import("../challenges/challenges.ts")).runScores([flags.challenge], flags);
  }
  return playSession(flags, (start) => openFromFlags(named, start));
}

function runMenu(flags: GameFlags): Promise<void> {
  if (flags.json) throw wrongUsage(t.terminalErrors.menuAsJson());
  return playSession(flags, async () => ({ game: GAMES[0], options: {} }));
}

function runScore(first: string, second: string, flags: GlobalFlags & OptionFlags): void {
  const { rule = "wordle" } = parseOptions({ rule: flags.rule });
  const guess = typedWord(first, flags);
  const secret = typedWord(second, flags);
  if (guess.length !== secret.length) {
    throw wrongUsage(
      t.terminalErrors.lengthsDiffer({ guess: guess.length, secret: secret.length }),
    );
  }
  const marks = score(guess, secret, rule);
  if (flags.json) printJson({ guess, secret, rule, marks });
  else print(marks);
}

/** The first game is the default command, and goes by the name of `play`. */
export const commandOf = (game: GameName) => (game === GAMES[0] ? "play" : game);

/** A word after a game is a flag without its dashes, a mistyped command, or one out of place. */
function refuseStrayWord(program: Command, game: Command, word: string): never {
  const flag = `--${word.toLowerCase()}`;
  const isCommand = program.commands.some((command) => command.name() === word);
  if (!isCommand && game.options.some(({ long }) => long === flag)) {
    const line = `wordie ${game.name() === "play" ? "" : `${game.name()} `}${flag}`;
    throw wrongUsage(t.terminalErrors.isOption({ word: quoted(word), line }));
  }
  refuseUnknownCommand(program, word);
  throw wrongUsage(t.terminalErrors.commandFirst({ command: word }));
}

function addGame(program: Command, game: GameName): void {
  const isDefault = game === GAMES[0];
  const [title, summary] = [nameOfGame(t, game), t.presets[game].summary()];
  const command = program
    .command(commandOf(game), { isDefault })
    .description(t.terminalHelp.game.does({ title, summary, isDefault }))
    .allowExcessArguments()
    .option("--daily [day]", t.terminalHelp.source.daily())
    .option("--word <word>", t.terminalHelp.source.word())
    .option("--seed <text>", t.terminalHelp.source.seed())
    .option("--challenge <code>", t.terminalHelp.source.challenge())
    .option("--words <file>", t.terminalHelp.source.words())
    .addOption(new Option("--list <name>", t.terminalHelp.lists.play()).conflicts("words"))
    .option("--resume [id]", t.terminalHelp.game.resume());
  // Another game's options are still read, so that core can say why they don't fit.
  addRuleOptions(command, RULE_OPTION_NAMES, optionsFor(game, "game"))
    .option("-y, --yes", t.terminalHelp.game.yes())
    .option("--race", t.terminalHelp.game.race())
    .option("--as <name>", t.terminalHelp.game.as())
    .option("--no-save", t.terminalHelp.game.noSave())
    .option("--every", t.terminalHelp.game.every());
  addSwitch(command, "plain", t.terminalHelp.game.plain());
  addReadingFlags(addSwitch(command, "gentle", t.terminalHelp.lists.gentle()));
  command.action(async () => {
    const [stray] = command.args;
    if (stray !== undefined) refuseStrayWord(program, command, stray);
    const named = program.args[0] === command.name() ? game : undefined;
    await runGame(named, await flagsOf(command, { asksLater: true }));
  });
}

export function addGameCommands(program: Command): void {
  for (const game of GAMES) addGame(program, game);
  const menu = program.command("menu").description(t.terminalHelp.menu.does());
  withExamples(addSwitch(menu, "plain", t.terminalHelp.game.plain()), [
    ["wordie menu", t.terminalHelp.menu.whole()],
    ["wordie menu --plain", t.terminalHelp.menu.plain()],
  ]).action(async () => runMenu(await flagsOf(menu, { asksLater: true })));
}

export function addScore(program: Command): void {
  const score = program
    .command("score")
    .description(t.terminalHelp.score.does())
    .argument("<guess>")
    .argument("<secret>")
    .option("--rule <rule>", t.terminalHelp.score.rule());
  withExamples(addLanguage(score), [
    ["wordie score parry perky", "GBGBG"],
    ["wordie score parry perky --rule durdle", "GBGYG"],
  ]).action(async (guess: string, secret: string) => {
    runScore(guess, secret, await flagsOf(score));
  });
}
