import { GAMES, type GameName, type Mode, quoted } from "@wordie/core";
import { MODES } from "@wordie/core/records";
import {
  declarationOf,
  languageIn,
  RULE_OPTION_NAMES,
  type RuleOption,
  spell,
  withExtraLetters,
} from "@wordie/core/rules";
import { listed, optionWording } from "@wordie/messages";
import { Command, type CommanderError, Option } from "commander";
import { wrongUsage } from "../platform/errors.ts";
import { savedPreferences } from "../platform/storage/preferences.ts";
import { setLanguage, t } from "../platform/translator.ts";

/** What settles a file of words that can be read two ways. */
export interface ReadingFlags {
  column?: string;
  split?: string;
  skip?: string;
  sheet?: string;
}

export const READING_FLAGS = ["column", "split", "skip", "sheet"] as const;

/** Values are as they were typed: core checks them. A switch that was not given is undefined. */
export interface GlobalFlags {
  json?: boolean;
  offline?: boolean;
  highContrast?: boolean;
  /** Only some commands have the flag, but all may have the preference. */
  language?: string | boolean;
  /** Whether `--language` was given, which a preference is not. */
  namesLanguage?: boolean;
}

export type OptionFlags = Partial<Record<RuleOption, string | boolean>>;

export interface GameFlags extends GlobalFlags, OptionFlags, ReadingFlags {
  list?: string;
  gentle?: boolean;
  word?: string;
  seed?: string;
  daily?: string | true;
  challenge?: string;
  words?: string;
  race?: boolean;
  as?: string;
  yes?: boolean;
  plain?: boolean;
  resume?: string | true;
  save?: boolean;
  every?: boolean;
}

export interface CoachFlags extends GlobalFlags, OptionFlags {
  from?: string;
  odds?: string;
  answers?: string;
  dictionary?: string;
  time?: string;
}

export interface SolveFlags extends CoachFlags {
  first?: string;
  threads?: string;
  tree?: boolean;
  allWords?: boolean;
}

export interface OpenersFlags extends CoachFlags {
  top?: string;
  threads?: string;
}

export interface ReviewFlags extends CoachFlags {
  word?: string;
  id?: string;
  save?: string | true;
  details?: boolean;
  on?: string;
}

export interface StatsFlags extends GlobalFlags {
  game?: string;
  mode?: string;
  all?: boolean;
}

/** A command line and what it does. */
type Example = readonly [line: string, does: string];

export function columns(examples: readonly Example[]): string[] {
  const width = Math.max(...examples.map(([line]) => line.length));
  return examples.map(([line, does]) => `  ${line.padEnd(width)}  ${does}`);
}

/** Opens a command's help with examples. */
export function withExamples(command: Command, examples: readonly Example[]): Command {
  const text = () => [t.terminalHelp.examples(), ...columns(examples), ""].join("\n");
  return command.addHelpText("before", text);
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
    .option("--skip <lines>", t.terminalHelp.reading.skip())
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
  const given = command.optsWithGlobals<Flags>();
  const flags = given.language === undefined ? given : { ...given, namesLanguage: true };
  if (flags.json) return flags;
  const { "high-contrast": highContrast, gentle, language, interface: own } = savedPreferences();
  await setLanguage(own ?? flags.language ?? language);
  return { highContrast, gentle, ...(language && !asksLater && { language }), ...flags };
}

/** For commander's `exitOverride`. Its messages are `error: FAULT`, and maybe a line `(SUGGESTION)`. */
export function throwAsUsage(error: CommanderError): never {
  if (error.exitCode === 0) throw error;
  if (error.code === "commander.help") throw wrongUsage(t.terminalErrors.noCommand());
  const [fault = "", suggestion] = error.message.slice("error: ".length).split("\n(");
  const sentence =
    fault.charAt(0).toUpperCase() + fault.slice(1) + (fault.endsWith(".") ? "" : ".");
  throw wrongUsage(`${sentence} ${suggestion?.slice(0, -1) ?? t.terminalErrors.seeHelp()}`);
}

/**
 * commander takes a mistyped subcommand for an argument when its parent can run alone. A parent
 * that cannot gives the error with a suggestion.
 */
export function refuseUnknownCommand(parent: Command, name: string): void {
  const bare = new Command().exitOverride(throwAsUsage).configureOutput({ outputError() {} });
  for (const command of parent.commands) bare.command(command.name());
  bare.parse(["--", name], { from: "user" });
}

export function addCoachOptions(command: Command): Command {
  addRuleOptions(
    command,
    RULE_OPTION_NAMES.filter((name) => declarationOf(name).elsewhere),
  )
    .option("--odds <name>", t.terminalHelp.coach.odds())
    .option("--answers <file>", t.terminalHelp.coach.answers())
    .option("--dictionary <file>", t.terminalHelp.coach.dictionary());
  return addReadingFlags(command);
}

/** For the commands that are given rows. */
export function addRowOptions(command: Command): Command {
  addRuleOptions(command, ["boards"]);
  return command.option("--from <file>", t.terminalHelp.coach.from());
}

/** An argument that must be a word, in the letters of the language that the flags name. */
export function typedWord(text: string, flags: GlobalFlags): string {
  const rules = { language: languageIn(flags) };
  const word = spell(withExtraLetters(text.trim(), rules), rules);
  if (word) return word;
  throw wrongUsage(t.terminalErrors.notAWord({ text: quoted(text) }));
}

/** An argument that must be one of these names, in any case. */
export function typedName<Name extends string>(
  text: string,
  names: readonly Name[],
  refusal: (values: { text: string; names: string }) => string,
): Name {
  const name = names.find((known) => known === text.trim().toLowerCase());
  if (name) return name;
  throw wrongUsage(refusal({ text: quoted(text), names: listed(t, names, "or") }));
}

export const typedGame = (text: string): GameName =>
  typedName(text, GAMES, t.terminalErrors.unknownGame);

export const typedMode = (text: string): Mode =>
  typedName(text, MODES, t.terminalErrors.unknownMode);
