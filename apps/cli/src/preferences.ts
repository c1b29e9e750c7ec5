import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Options, parseOptions } from "@wordie/core";
import { listed, quoted } from "@wordie/core/wording";
import { folders } from "@wordie/words/node";
import { Failure, wrongUsage } from "./failure.ts";
import { warn } from "./output.ts";

const OPTIONS = [
  "hard",
  "strict",
  "evil",
  "turns",
  "length",
  "boards",
  "rule",
  "guesses",
  "hints",
] as const;
const SWITCHES = ["high-contrast", "plain", "welcome"] as const;
export const PREFERENCE_NAMES = [...OPTIONS, ...SWITCHES];

type Name = (typeof PREFERENCE_NAMES)[number];
export type Preferences = Pick<Options, (typeof OPTIONS)[number]> &
  Partial<Record<(typeof SWITCHES)[number], boolean>>;

export const preferencesPath = () => join(folders().config, "preferences.json");

export function preferenceName(text: string): Name {
  const name = PREFERENCE_NAMES.find((known) => known === text.toLowerCase());
  if (name) return name;
  throw wrongUsage(`${quoted(text)} is not a preference. Use ${listed(PREFERENCE_NAMES, "or")}.`);
}

/** Checks one value, as typed or as stored. */
export function preferenceValue(name: Name, value: unknown): Preferences[Name] {
  const option = OPTIONS.find((known) => known === name);
  if (option) return parseOptions({ [option]: value })[option];
  try {
    // Read as core reads any other switch.
    return parseOptions({ hard: value }).hard;
  } catch {
    throw wrongUsage(`${name} must be on or off, not ${quoted(String(value))}.`);
  }
}

/** The file's contents, checked. Names from a newer release are kept as they are. */
export function readPreferences(): Preferences {
  const path = preferencesPath();
  try {
    const stored = JSON.parse(readFileSync(path, "utf8").trim());
    if (stored?.constructor !== Object) throw new SyntaxError();
    for (const name of PREFERENCE_NAMES) {
      if (name in stored) stored[name] = preferenceValue(name, stored[name]);
    }
    return stored;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return {};
    const cause = error instanceof SyntaxError ? "It is not a JSON object" : message;
    throw new Failure(
      "bad-preferences",
      `The preferences in ${path} cannot be used. ${cause.replace(/\.$/, "")}. Mend the file, or run "wordie prefs reset".`,
    );
  }
}

let saved: Preferences | undefined;

/** The preferences to go by. If the file is damaged that is said once, and there are none. */
export function savedPreferences(): Preferences {
  try {
    saved ??= readPreferences();
  } catch (error) {
    warn((error as Failure).message);
    saved = {};
  }
  return saved;
}
