import { Command } from "commander";
import { version } from "../../package.json";
import { addCoachCommands } from "./coach-commands.ts";
import { addSwitch, withExamples } from "./declare.ts";
import { addGameCommands } from "./game-commands.ts";
import { addSetupCommands } from "./setup-commands.ts";
import { addWordCommands } from "./word-commands.ts";

/** Every command and flag. What a command does is loaded only when it runs. */
export function buildProgram(): Command {
  const program = new Command("wordie")
    .description("Three word-guessing games and an exact coach.")
    .exitOverride()
    .configureOutput({ outputError() {} })
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show examples and options")
    .helpCommand("help [command]", "show a command's examples and options")
    .option("--json", "output for programs")
    .option("--offline", "never use the network");
  addSwitch(program, "high-contrast", "orange and blue for green and yellow");
  addGameCommands(program);
  addCoachCommands(program);
  addWordCommands(program);
  addSetupCommands(program);
  return withExamples(program, [
    ["wordie", "play Wordie"],
    ["wordie --daily", "play today's puzzle"],
    ["wordie --boards 4", "four words at once"],
    ["wordie hangman --words words.txt", "Hangman on your own words"],
    ["wordie solve crane:BYBBG", "the best next guess"],
    ["wordie review crane moist --word perky", "grade a game played elsewhere"],
    ["wordie play --help", "every option of a game"],
  ]);
}
