import { GAMES, type GameName } from "@wordie/core";
import { Command } from "commander";
import { version } from "../../package.json";
import { addGame } from "../features/game/commands.ts";
import { t } from "../platform/translator.ts";
import { addSwitch, withExamples } from "../ui/declare.ts";
import { write } from "../ui/print.ts";

/** The game, if a command line can mean nothing else: at most its name, and then flags. */
function gameMeantBy(args: readonly string[]): GameName | undefined {
  const named = GAMES.slice(1).find((game) => game === args[0]);
  const onlyFlags = args.slice(named ? 1 : 0).every((arg) => /^(-y$|--(?!help)\w)/.test(arg));
  return onlyFlags ? (named ?? GAMES[0]) : undefined;
}

/** The commands that these arguments could mean. What one does is loaded only when it runs. */
export async function programFor(args: readonly string[]): Promise<Command> {
  const program = new Command("wordie")
    .description(t.terminalHelp.wordie.does())
    .exitOverride()
    .configureOutput({ writeOut: write, outputError() {} })
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .version(version, "-V, --version", t.terminalHelp.wordie.version())
    .helpOption("-h, --help", t.terminalHelp.wordie.help())
    .helpCommand("help [command]", t.terminalHelp.wordie.helpCommand())
    .option("--json", t.terminalHelp.wordie.json())
    .option("--offline", t.terminalHelp.wordie.offline());
  addSwitch(program, "high-contrast", t.terminalHelp.wordie.highContrast());
  const game = gameMeantBy(args);
  if (game) addGame(program, game);
  // A program that plays through `solve` starts it once for every move.
  else if (args[0] === "solve") (await import("./coach-commands.ts")).addSolve(program);
  else (await import("./all-commands.ts")).addAllCommands(program);
  return withExamples(program, [
    ["wordie", t.terminalHelp.wordie.play()],
    ["wordie --daily", t.terminalHelp.wordie.daily()],
    ["wordie --boards 4", t.terminalHelp.wordie.boards()],
    ["wordie hangman --words words.txt", t.terminalHelp.wordie.ownWords()],
    ["wordie solve crane:BYBBG", t.terminalHelp.wordie.solve()],
    ["wordie review crane moist --word perky", t.terminalHelp.wordie.review()],
    ["wordie play --help", t.terminalHelp.wordie.options()],
  ]);
}
