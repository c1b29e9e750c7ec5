import { terminalHelpText as help } from "@wordie/messages";
import { Command, Option } from "commander";
import type { GlobalFlags } from "../commands/flags.ts";

/** A command line and what it does. */
export type Example = readonly [line: string, does: string];

/** Opens a command's help with examples. */
export function withExamples(command: Command, examples: readonly Example[]): Command {
  const width = Math.max(...examples.map(([line]) => line.length));
  const lines = examples.map(([line, does]) => `  ${line.padEnd(width)}  ${does}`);
  return command.addHelpText("before", [help.examples(), ...lines, ""].join("\n"));
}

/** A switch, with a `--no-` form that overrides a saved preference. */
export function addSwitch(command: Command, name: string, help: string): Command {
  return command.option(`--${name}`, help).addOption(new Option(`--no-${name}`).hideHelp());
}

/** The options of the word games that the coach and challenges share. */
export function addRuleOptions(command: Command): Command {
  command.option("--turns <n>", "turns in the whole game, 1 to 20, or 0 for no limit");
  command.option("--length <n>", "letters in a word, 4 to 11");
  addSwitch(command, "hard", "hard mode: use every letter found");
  addSwitch(command, "strict", "strict mode: every guess must fit all the marks");
  return command.option("--rule <rule>", "how guesses are marked: wordle or durdle");
}

/** A command's own flags and the global ones, with the saved contrast unless a flag names one. */
export async function flagsOf<Flags extends GlobalFlags>(command: Command): Promise<Flags> {
  const flags = command.optsWithGlobals<Flags>();
  const { savedPreferences } = await import("../storage/preferences.ts");
  return { highContrast: savedPreferences()["high-contrast"], ...flags };
}

/**
 * commander takes a mistyped subcommand for an argument when its parent can run alone. A parent
 * that cannot gives the error with a suggestion.
 */
export function refuseUnknownCommand(parent: Command, name: string): void {
  const bare = new Command().exitOverride().configureOutput({ outputError() {} });
  for (const command of parent.commands) bare.command(command.name());
  bare.parse(["--", name], { from: "user" });
}
