import { declarationOf, type RuleOption } from "@wordie/core/rules";
import { optionWording } from "@wordie/messages";
import { Command, Option } from "commander";
import { setLanguage, t } from "../platform/translator.ts";
import type { GlobalFlags } from "./flags.ts";

/** A command line and what it does. */
export type Example = readonly [line: string, does: string];

/** Opens a command's help with examples. */
export function withExamples(command: Command, examples: readonly Example[]): Command {
  const width = Math.max(...examples.map(([line]) => line.length));
  const lines = examples.map(([line, does]) => `  ${line.padEnd(width)}  ${does}`);
  return command.addHelpText("before", [t.terminalHelp.examples(), ...lines, ""].join("\n"));
}

/** A switch, with a `--no-` form that overrides a saved preference. */
export function addSwitch(command: Command, name: string, help: string): Command {
  return command.option(`--${name}`, help).addOption(new Option(`--no-${name}`).hideHelp());
}

/** A flag for each of these options of the rules. Those not `shown` are read, but not listed. */
export function addRuleOptions(
  command: Command,
  names: readonly RuleOption[],
  shown = names,
): Command {
  for (const name of names) {
    const { form, usual } = declarationOf(name);
    const value = typeof form.values[0] === "number" ? "n" : name === "language" ? "code" : name;
    const flags = form.type === "switch" ? [`--${name}`, `--no-${name}`] : [`--${name} <${value}>`];
    // Of a switch's two forms, help lists the one that changes something.
    const listed = shown.includes(name) ? flags[Number(usual === true)] : undefined;
    for (const flag of flags) {
      command.addOption(new Option(flag, optionWording(t, name).help()).hideHelp(flag !== listed));
    }
  }
  return command;
}

/** The flags that settle a file of words which can be read two ways. */
export function addReadingFlags(command: Command): Command {
  return command
    .option("--column <name|n>", t.terminalHelp.reading.column())
    .option("--split <lines|words>", t.terminalHelp.reading.split())
    .option("--sheet <name|n>", t.terminalHelp.reading.sheet());
}

export const addLanguage = (command: Command) => addRuleOptions(command, ["language"]);

/**
 * A command's own flags and the global ones, with the saved look and language unless flags name
 * them. A command that may open a saved game or a challenge, which has its own, `asksLater`.
 * The messages then follow the language, except for a program.
 */
export async function flagsOf<Flags extends GlobalFlags>(
  command: Command,
  { asksLater = false } = {},
): Promise<Flags> {
  const flags = command.optsWithGlobals<Flags>();
  if (flags.json) return flags;
  const { savedPreferences } = await import("../platform/storage/preferences.ts");
  const { "high-contrast": highContrast, gentle, language, interface: own } = savedPreferences();
  await setLanguage(own ?? flags.language ?? language);
  return { highContrast, gentle, ...(language && !asksLater && { language }), ...flags };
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
