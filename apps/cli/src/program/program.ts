import { terminalHelpText as help } from "@wordie/messages";
import { Command } from "commander";
import { version } from "../../package.json";
import { write } from "../output/print.ts";
import { addCoachCommands } from "./coach-commands.ts";
import { addSwitch, withExamples } from "./declare.ts";
import { addGameCommands } from "./game-commands.ts";
import { addLearningCommands } from "./learning-commands.ts";
import { addListCommands } from "./list-commands.ts";
import { addRecordCommands } from "./record-commands.ts";
import { addSetupCommands } from "./setup-commands.ts";
import { addWordCommands } from "./word-commands.ts";

/** Every command and flag. What a command does is loaded only when it runs. */
export function buildProgram(): Command {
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
  addGameCommands(program);
  addCoachCommands(program);
  addRecordCommands(program);
  addLearningCommands(program);
  addWordCommands(program);
  addListCommands(program);
  addSetupCommands(program);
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
