import { GAMES, type GameName } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/rules";
import { nameOfGame } from "@wordie/messages";
import { optionsFor } from "@wordie/play";
import { type Command, Option } from "commander";
import { wrongUsage } from "../../platform/errors.ts";
import { t } from "../../platform/translator.ts";
import {
  addReadingFlags,
  addRuleOptions,
  addSwitch,
  flagsOf,
  refuseUnknownCommand,
  withExamples,
} from "../../ui/declare.ts";

const load = () => import("./play.ts");

/** The first game is the default command, and goes by the name of `play`. */
export function addGame(program: Command, game: GameName): void {
  const isDefault = game === GAMES[0];
  const [title, summary] = [nameOfGame(t, game), t.presets[game].summary()];
  const command = program
    .command(isDefault ? "play" : game, { isDefault })
    .description(t.terminalHelp.game.does({ title, summary, isDefault }))
    .allowExcessArguments(isDefault)
    .optionsGroup(t.terminalHelp.game.sources())
    .option("--daily [day]", t.terminalHelp.source.daily())
    .option("--word <word>", t.terminalHelp.source.word())
    .option("--seed <text>", t.terminalHelp.source.seed())
    .option("--challenge <code>", t.terminalHelp.source.challenge())
    .option("--words <file>", t.terminalHelp.source.words())
    .addOption(new Option("--list <name>", t.terminalHelp.lists.play()).conflicts("words"))
    .option("--resume [id]", t.terminalHelp.game.resume())
    .optionsGroup(t.terminalHelp.game.rules());
  // Another game's options are still read, so that core can say why they don't fit.
  addRuleOptions(command, RULE_OPTION_NAMES, optionsFor(game, "game"))
    .optionsGroup(t.terminalHelp.game.others())
    .option("-y, --yes", t.terminalHelp.game.yes())
    .option("--race", t.terminalHelp.game.race())
    .option("--as <name>", t.terminalHelp.game.as())
    .option("--no-save", t.terminalHelp.game.noSave())
    .option("--every", t.terminalHelp.game.every());
  addSwitch(command, "plain", t.terminalHelp.game.plain());
  addReadingFlags(addSwitch(command, "gentle", t.terminalHelp.lists.gentle()));
  const line = isDefault ? "wordie" : `wordie ${game}`;
  withExamples(command, [
    [line, summary],
    [`${line} --daily`, t.terminalHelp.game.daily()],
    [`${line} --length 6 --evil`, t.terminalHelp.game.evil()],
    [`${line} --words words.txt`, t.terminalHelp.game.ownWords()],
  ]).action(async () => {
    const [stray] = command.args;
    if (stray !== undefined) {
      refuseUnknownCommand(program, stray);
      throw wrongUsage(t.terminalErrors.commandFirst({ command: stray }));
    }
    const named = program.args[0] === command.name() ? game : undefined;
    await (await load()).runGame(named, await flagsOf(command, { asksLater: true }));
  });
}

export function addGameCommands(program: Command): void {
  for (const game of GAMES) addGame(program, game);
  const menu = program.command("menu").description(t.terminalHelp.menu.does());
  withExamples(addSwitch(menu, "plain", t.terminalHelp.game.plain()), [
    ["wordie menu", t.terminalHelp.menu.whole()],
    ["wordie menu --plain", t.terminalHelp.menu.plain()],
  ]).action(async () => (await load()).runMenu(await flagsOf(menu, { asksLater: true })));
}
