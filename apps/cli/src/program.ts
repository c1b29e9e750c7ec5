import { printable } from "@wordie/core";
import { describeError } from "@wordie/messages";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addGameCommands } from "./features/game/commands.ts";
import { allowGroupUpdates } from "./platform/automatic-groups.ts";
import { allowAutomaticSync } from "./platform/automatic-sync.ts";
import { CommandError, lacksMemory, STATUS, warn } from "./platform/errors.ts";
import { t } from "./platform/translator.ts";
import { addSwitch, throwAsUsage } from "./ui/command-line.ts";
import { printJson, stopWriting, write } from "./ui/print.ts";

/** Whether a line goes to a game, by its name or for want of one, and asks for no help. */
function startsGame(program: Command, args: readonly string[]): boolean {
  const first = args.find((arg) => !program.options.some(({ long }) => long === arg)) ?? "play";
  const isGame = /^--?\w/.test(first) || program.commands.some((game) => game.name() === first);
  return isGame && !args.includes("-h") && !args.includes("--help");
}

async function createProgram(args: readonly string[]): Promise<Command> {
  const end = args.indexOf("--");
  const own = end < 0 ? args : args.slice(0, end);
  const asksHelp = own.some((arg) => ["help", "-h", "--help"].includes(arg));
  const headings = asksHelp ? await (await import("./help.ts")).translateHelp(own) : {};
  const program = new Command("wordie")
    .description(t.terminalHelp.wordie.does())
    .exitOverride(throwAsUsage)
    .configureOutput({ writeOut: write, outputError() {} })
    .configureHelp({
      ...headings,
      showGlobalOptions: true,
      subcommandTerm: (command) => command.name(),
    })
    .version(version, "-V, --version", t.terminalHelp.wordie.version())
    .helpOption("-h, --help", t.terminalHelp.wordie.help())
    .helpCommand("help [command]", t.terminalHelp.wordie.helpCommand())
    .option("--json", t.terminalHelp.wordie.json())
    .option("--offline", t.terminalHelp.wordie.offline());
  addSwitch(program, "high-contrast", t.terminalHelp.wordie.highContrast());
  program.hook("preAction", () => {
    allowAutomaticSync(program.opts().offline);
    allowGroupUpdates(program.opts().offline);
  });
  addGameCommands(program);
  const addOtherCommands = async () => (await import("./commands.ts")).addCommands(program, args);
  // A game need not wait for the other commands, unless it has a stray word that may mean one.
  if (!startsGame(program, args)) await addOtherCommands();
  else
    program.hook("preAction", (_, game) =>
      game.args[0] === undefined ? undefined : addOtherCommands(),
    );
  return program;
}

const USAGE_CODES = ["bad-option", "bad-row"];

function failureOf(error: unknown): CommandError | undefined {
  if (error instanceof CommandError) return error;
  if (lacksMemory(error)) return new CommandError("no-coach", t.terminalErrors.coachMemory());
  const { name, code } = Object(error);
  if (["ReadingError", "SyncError", "GroupError"].includes(name))
    return new CommandError(code, describeError(t, error as Error));
  if (name !== "WordieError" && name !== "WordsError") return undefined;
  return new CommandError(
    code,
    describeError(t, error as Error),
    USAGE_CODES.includes(code) ? STATUS.usage : STATUS.failed,
  );
}

function report(error: unknown, json: boolean): number {
  // Help or the version has been printed.
  if (error instanceof CommanderError) return 0;
  const failure = failureOf(error);
  const { code, message, status } =
    failure ?? new CommandError("internal", t.terminalErrors.bug({ error: String(error) }));
  if (json) printJson({ error: { code, message: printable(message) } });
  warn(message);
  if (!failure && error instanceof Error) {
    for (const line of error.stack?.split("\n").slice(1) ?? []) warn(line);
  }
  return status;
}

/** Runs one command line, and turns whatever goes wrong into a message and an exit status. */
export async function run(args: readonly string[]): Promise<void> {
  const end = args.indexOf("--");
  const json = (end < 0 ? args : args.slice(0, end)).includes("--json");
  process.stdout.on("error", stopWriting);
  process.stderr.on("error", () => {
    // With nobody to hear a notice, the work can still be done.
  });
  process.on("uncaughtException", (error) => process.exit(report(error, json)));
  try {
    await (await createProgram(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = report(error, json);
  }
}
