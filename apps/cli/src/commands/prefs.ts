import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "@wordie/core/wording";
import { Failure } from "../failure.ts";
import type { GlobalFlags } from "../flags.ts";
import { print, printJson, warn } from "../output.ts";
import {
  PREFERENCE_NAMES,
  type Preferences,
  preferenceName,
  preferencesPath,
  preferenceValue,
  readPreferences,
} from "../preferences.ts";

function changeFile(change: (path: string) => void): void {
  const path = preferencesPath();
  try {
    change(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const message = `Cannot save the preferences to ${path} (${code}). Check the folder, or set WORDIE_HOME.`;
    throw new Failure("cannot-save", message);
  }
}

function save(preferences: Preferences): void {
  changeFile((path) => {
    const draft = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, `${JSON.stringify(preferences, null, 2)}\n`, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

function setDamagedAside(): void {
  try {
    readPreferences();
  } catch {
    const aside = `${preferencesPath()}.damaged-${Date.now()}`;
    changeFile((path) => renameSync(path, aside));
    warn(`The damaged file is kept as ${aside}`);
  }
}

export function runShow({ json }: GlobalFlags): void {
  const preferences = readPreferences();
  const entries = PREFERENCE_NAMES.map((name) => [name, preferences[name]] as const);
  const shown = (value: unknown) => (value === true ? "on" : value === false ? "off" : value);
  if (json) printJson({ preferences: Object.fromEntries(entries), file: preferencesPath() });
  else {
    const lines = entries.map(([name, value]) => `${name.padEnd(15)}${shown(value) ?? "-"}`);
    print(...lines, "", `Kept in ${printable(preferencesPath())}`);
  }
}

export function runSet(typedName: string, typedValue: string, flags: GlobalFlags): void {
  const name = preferenceName(typedName);
  const value = preferenceValue(name, typedValue);
  save({ ...readPreferences(), [name]: value });
  runShow(flags);
}

export function runReset(name: string | undefined, flags: GlobalFlags): void {
  if (name === undefined) {
    setDamagedAside();
    save({});
  } else {
    save({ ...readPreferences(), [preferenceName(name)]: undefined });
  }
  runShow(flags);
}
