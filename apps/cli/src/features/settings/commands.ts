import { printable } from "@wordie/core";
import { terminalCommandsHelpText, terminalReportsText } from "@wordie/messages/terminal";
import type { Command } from "commander";
import { warn } from "../../platform/errors.ts";
import {
  changePreferences,
  PREFERENCE_NAMES,
  preferencesPath,
  preferenceValue,
  readPreferences,
  setDamagedAside,
} from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import {
  type GlobalFlags,
  refuseUnknownCommand,
  typedName,
  withExamples,
} from "../../ui/command-line.ts";
import { print, printJson } from "../../ui/print.ts";

const preferenceName = (text: string) =>
  typedName(text, PREFERENCE_NAMES, t.terminalErrors.prefs.unknown);

function runShow({ json }: GlobalFlags): void {
  const preferences = readPreferences();
  const entries = PREFERENCE_NAMES.map((name) => [name, preferences[name]] as const);
  const shown = (value: unknown) => (value === true ? "on" : value === false ? "off" : value);
  if (json) printJson({ preferences: Object.fromEntries(entries), file: preferencesPath() });
  else {
    const lines = entries.map(([name, value]) => `${name.padEnd(15)}${shown(value) ?? "-"}`);
    print(
      ...lines,
      "",
      terminalReportsText(t).prefs.keptIn({ path: printable(preferencesPath()) }),
    );
  }
}

function runSet(nameText: string, valueText: string, flags: GlobalFlags): void {
  const name = preferenceName(nameText);
  const value = preferenceValue(name, valueText);
  changePreferences((stored) => ({ ...stored, [name]: value }));
  runShow(flags);
}

function runReset(name: string | undefined, flags: GlobalFlags): void {
  if (name === undefined) {
    const path = setDamagedAside();
    if (path) warn(terminalReportsText(t).prefs.setAside({ path }));
    changePreferences(() => ({}));
  } else {
    changePreferences((stored) => ({ ...stored, [preferenceName(name)]: undefined }));
  }
  runShow(flags);
}

export function addPrefs(program: Command): void {
  const help = terminalCommandsHelpText(t).prefs;
  const prefs = program.command("prefs").description(help.does());
  const show = () => runShow(program.opts());
  prefs.command("show").description(help.show()).action(show);
  prefs
    .command("set")
    .description(help.set())
    .argument("<name>", help.name())
    .argument("[value]", help.value(), "on")
    .action((name: string, value: string) => runSet(name, value, program.opts()));
  prefs
    .command("reset")
    .description(help.reset())
    .argument("[name]")
    .action((name?: string) => runReset(name, program.opts()));
  withExamples(prefs.allowExcessArguments(), [
    ["wordie prefs set hard on", help.hard()],
    ["wordie prefs set turns 6", help.turns()],
    ["wordie prefs set welcome off", help.welcome()],
    ["wordie --no-hard", help.override()],
  ]).action(() => {
    if (prefs.args[0] !== undefined) refuseUnknownCommand(prefs, prefs.args[0]);
    show();
  });
}
