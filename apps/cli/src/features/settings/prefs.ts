import { printable } from "@wordie/core";
import {
  changePreferences,
  PREFERENCE_NAMES,
  preferencesPath,
  preferenceValue,
  readPreferences,
  setDamagedAside,
} from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { typedName } from "../../ui/arguments.ts";
import type { GlobalFlags } from "../../ui/flags.ts";
import { print, printJson, warn } from "../../ui/print.ts";

const preferenceName = (text: string) =>
  typedName(text, PREFERENCE_NAMES, t.terminalErrors.prefs.unknown);

export function runShow({ json }: GlobalFlags): void {
  const preferences = readPreferences();
  const entries = PREFERENCE_NAMES.map((name) => [name, preferences[name]] as const);
  const shown = (value: unknown) => (value === true ? "on" : value === false ? "off" : value);
  if (json) printJson({ preferences: Object.fromEntries(entries), file: preferencesPath() });
  else {
    const lines = entries.map(([name, value]) => `${name.padEnd(15)}${shown(value) ?? "-"}`);
    print(...lines, "", t.terminalReports.prefs.keptIn({ path: printable(preferencesPath()) }));
  }
}

export function runSet(nameText: string, valueText: string, flags: GlobalFlags): void {
  const name = preferenceName(nameText);
  const value = preferenceValue(name, valueText);
  changePreferences((stored) => ({ ...stored, [name]: value }));
  runShow(flags);
}

export function runReset(name: string | undefined, flags: GlobalFlags): void {
  if (name === undefined) {
    const path = setDamagedAside();
    if (path) warn(t.terminalReports.prefs.setAside({ path }));
    changePreferences(() => ({}));
  } else {
    changePreferences((stored) => ({ ...stored, [preferenceName(name)]: undefined }));
  }
  runShow(flags);
}
