import type { GameName } from "@wordie/core";
import { terminalErrorsText as errors, terminalHelpText as help } from "@wordie/messages";
import { type Command, Option } from "commander";
import { wrongUsage } from "../output/error.ts";
import {
  addRuleOptions,
  addSwitch,
  type Example,
  flagsOf,
  refuseUnknownCommand,
  withExamples,
} from "./declare.ts";

const WORD_GAMES_ONLY = ["turns", "hard", "strict", "rule", "boards"];
const HANGMAN_ONLY = ["guesses", "hints"];

const EXAMPLES: Record<GameName, Example[]> = {
  wordie: [
    ["wordie", "a random past Wordle answer, in five turns"],
    ["wordie --daily", help.game.daily()],
    ["wordie --hard --length 6 --turns 6", "six letters in hard mode"],
    ["wordie --boards 4", "four words at once"],
  ],
  durdle: [
    ["wordie durdle", "as many guesses as it takes"],
    ["wordie durdle --evil", help.game.evil()],
  ],
  hangman: [
    ["wordie hangman", "eight wrong guesses, with free hints"],
    ["wordie hangman --words words.txt", help.game.ownWords()],
    ["wordie hangman --guesses 6 --no-hints", "a harder game"],
  ],
};

export function addGameOptions(command: Command): Command {
  addRuleOptions(command).option("--boards <n>", "play 2, 4 or 8 words at once");
  addSwitch(command, "evil", "the evil host: no secret is chosen until it must be");
  return command
    .option("--guesses <n>", "Hangman's wrong guesses, 1 to 26")
    .addOption(new Option("--hints").hideHelp())
    .option("--no-hints", "Hangman without a free hint after each miss");
}

function declareGame(command: Command, game: GameName): Command {
  command
    .optionsGroup(help.game.sources())
    .option("--daily [day]", "today's puzzle, or that of a past day (YYYY-MM-DD)")
    .option("--word <word>", "a word of your own; one per board, with commas between")
    .option("--seed <text>", "the same game on every device")
    .option("--challenge <code>", "a friend's code or link")
    .option("--words <file>", "a random word from your own file")
    .option("--resume [id]", help.game.resume())
    .optionsGroup(help.game.rules());
  addGameOptions(command)
    .optionsGroup(help.game.others())
    .option("-y, --yes", help.game.yes())
    .option("--plain", help.game.plain())
    .addOption(new Option("--no-plain").hideHelp());
  // Another game's options are still read, so that core can say why they don't fit.
  const foreign = game === "hangman" ? WORD_GAMES_ONLY : HANGMAN_ONLY;
  for (const option of command.options) {
    if (foreign.includes(option.attributeName())) option.hideHelp();
  }
  return withExamples(command, EXAMPLES[game]);
}

async function play(game: GameName | undefined, command: Command): Promise<void> {
  const { runGame } = await import("../commands/play.ts");
  await runGame(game, await flagsOf(command));
}

export function addGameCommands(program: Command): void {
  const wordie = program
    .command("play", { isDefault: true })
    .description("play Wordie: five letters, five turns (the default)")
    .allowExcessArguments();
  declareGame(wordie, "wordie").action(async () => {
    const [stray] = wordie.args;
    const named = program.args[0] === "play";
    if (stray === undefined) return play(named ? "wordie" : undefined, wordie);
    refuseUnknownCommand(program, stray);
    throw wrongUsage(errors.commandFirst({ command: stray }));
  });
  const durdle = program
    .command("durdle")
    .description("play Durdle: each letter judged alone, no turn limit");
  declareGame(durdle, "durdle").action(() => play("durdle", durdle));
  const hangman = program.command("hangman").description("play Hangman, with free hints");
  declareGame(hangman, "hangman").action(() => play("hangman", hangman));
}
