import { GAMES, type GameName } from "@wordie/core";
import { terminalHelpText as help } from "@wordie/messages";
import { Command } from "commander";
import { version } from "../../package.json";
import { write } from "../output/print.ts";
import { addSwitch, withExamples } from "./declare.ts";
import { addGame } from "./game-commands.ts";

/** The game, if a command line can mean nothing else: at most its name, and then flags. */
function gameMeantBy(args: readonly string[]): GameName | undefined {
  const named = GAMES.slice(1).find((game) => game === args[0]);
  const onlyFlags = args.slice(named ? 1 : 0).every((arg) => /^(-y$|--(?!help)\w)/.test(arg));
  return onlyFlags ? (named ?? GAMES[0]) : undefined;
}

/** The commands that these arguments could mean. What one does is loaded only when it runs. */
export async function programFor(args: readonly string[]): Promise<Command> {
  const program = new Command("wordie")
    .description(help.wordie.does())
    .exitOverride()
    .configureOutput({ writeOut: write, outputError() {} })
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .version(version, "-V, --version", help.wordie.version())
    .helpOption("-h, --help", help.wordie.help())
    .helpCommand("help [command]", help.wordie.helpCommand())
    .option("--json", help.wordie.json())
    .option("--offline", help.wordie.offline());
  addSwitch(program, "high-contrast", help.wordie.highContrast());
  const game = gameMeantBy(args);
  if (game) addGame(program, game);
  // A program that plays through `solve` starts it once for every move.
  else if (args[0] === "solve") (await import("./coach-commands.ts")).addSolve(program);
  else (await import("./all-commands.ts")).addAllCommands(program);
  return withExamples(program, [
    ["wordie", help.wordie.play()],
    ["wordie --daily", help.wordie.daily()],
    ["wordie --boards 4", help.wordie.boards()],
    ["wordie hangman --words words.txt", help.wordie.ownWords()],
    ["wordie solve crane:BYBBG", help.wordie.solve()],
    ["wordie review crane moist --word perky", help.wordie.review()],
    ["wordie play --help", help.wordie.options()],
  ]);
}
