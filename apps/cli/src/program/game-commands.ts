import { GAMES, type GameName } from "@wordie/core";
import { RULE_OPTION_NAMES } from "@wordie/core/internal";
import {
  terminalErrorsText as errors,
  terminalHelpText as help,
  nameOfGame,
  presetsText,
} from "@wordie/messages";
import { optionsFor } from "@wordie/play";
import { type Command, Option } from "commander";
import { wrongUsage } from "../output/error.ts";
import {
  addReadingFlags,
  addRuleOptions,
  addSwitch,
  flagsOf,
  refuseUnknownCommand,
  withExamples,
} from "./declare.ts";

const load = () => import("../commands/play.ts");

/** The first game is the default command, and goes by the name of `play`. */
export function addGame(program: Command, game: GameName): void {
  const isDefault = game === GAMES[0];
  const [title, summary] = [nameOfGame(game), presetsText[game].summary()];
  const command = program
    .command(isDefault ? "play" : game, { isDefault })
    .description(help.game.does({ title, summary, isDefault }))
    .allowExcessArguments(isDefault)
    .optionsGroup(help.game.sources())
    .option("--daily [day]", help.source.daily())
    .option("--word <word>", help.source.word())
    .option("--seed <text>", help.source.seed())
    .option("--challenge <code>", help.source.challenge())
    .option("--words <file>", help.source.words())
    .addOption(new Option("--list <name>", help.lists.play()).conflicts("words"))
    .option("--resume [id]", help.game.resume())
    .optionsGroup(help.game.rules());
  // Another game's options are still read, so that core can say why they don't fit.
  addRuleOptions(command, RULE_OPTION_NAMES, optionsFor(game, "game"))
    .optionsGroup(help.game.others())
    .option("-y, --yes", help.game.yes())
    .option("--race", help.game.race())
    .option("--as <name>", help.game.as())
    .option("--no-save", help.game.noSave())
    .option("--every", help.game.every());
  addSwitch(command, "plain", help.game.plain());
  addReadingFlags(addSwitch(command, "gentle", help.lists.gentle()));
  const line = isDefault ? "wordie" : `wordie ${game}`;
  withExamples(command, [
    [line, summary],
    [`${line} --daily`, help.game.daily()],
    [`${line} --length 6 --evil`, help.game.evil()],
    [`${line} --words words.txt`, help.game.ownWords()],
  ]).action(async () => {
    const [stray] = command.args;
    if (stray !== undefined) {
      refuseUnknownCommand(program, stray);
      throw wrongUsage(errors.commandFirst({ command: stray }));
    }
    const named = program.args[0] === command.name() ? game : undefined;
    await (await load()).runGame(named, await flagsOf(command, { asksLater: true }));
  });
}

export function addGameCommands(program: Command): void {
  for (const game of GAMES) addGame(program, game);
  const menu = program.command("menu").description(help.menu.does());
  withExamples(addSwitch(menu, "plain", help.game.plain()), [
    ["wordie menu", help.menu.whole()],
    ["wordie menu --plain", help.menu.plain()],
  ]).action(async () => (await load()).runMenu(await flagsOf(menu, { asksLater: true })));
}
