import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { type Options, parseOptions, quoted } from "@wordie/core";
import { PREFERRED_OPTIONS } from "@wordie/core/deal";
import { onOff, readForm } from "@wordie/core/rules";
import { readServerUrl } from "@wordie/play/server";
import { decodeText } from "@wordie/words";
import { folders } from "@wordie/words/node";
import { CommandError, causeOf, codeOf, warn, wrongUsage } from "../errors.ts";
import { t } from "../translator.ts";
import { textOf } from "./read.ts";
import { replaceFile } from "./replace.ts";

const OPTIONS = PREFERRED_OPTIONS.filter((name) => name !== "words");
const SWITCHES = ["high-contrast", "plain", "welcome", "gentle"] as const;
export const PREFERENCE_NAMES = [...OPTIONS, "interface", ...SWITCHES, "server"] as const;

type Name = (typeof PREFERENCE_NAMES)[number];
type Preferences = Pick<Options, (typeof OPTIONS)[number]> &
  Partial<Record<(typeof SWITCHES)[number], boolean>> & {
    /** The language of the messages, where it is not to follow that of the words. */
    interface?: string;
    server?: string;
  };

export const preferencesPath = () => join(folders().config, "preferences.json");

export function typedServer(text: string): string {
  const url = readServerUrl(text);
  if (!url) throw wrongUsage(t.terminalErrors.server.bad({ text: quoted(text) }));
  return url;
}

/** Checks one value, as typed or as stored. */
export function preferenceValue(name: Name, value: unknown): Preferences[Name] {
  if (name === "server") return typedServer(String(value));
  const option = name === "interface" ? "language" : OPTIONS.find((known) => known === name);
  if (option) return parseOptions({ [option]: value })[option];
  return readForm(onOff, String(value), name) as boolean;
}

/** The file's contents, checked. Names from a newer release are kept as they are. */
export function readPreferences(): Preferences {
  const path = preferencesPath();
  try {
    const stored = JSON.parse(decodeText(readFileSync(path)));
    if (stored?.constructor !== Object) throw new SyntaxError();
    for (const name of PREFERENCE_NAMES) {
      if (stored[name] != null) stored[name] = preferenceValue(name, stored[name]);
    }
    return stored;
  } catch (error) {
    const code = codeOf(error);
    if (code === "ENOENT" || code === "ENOTDIR") return {};
    const cause =
      error instanceof SyntaxError ? t.terminalErrors.prefs.notAnObject() : causeOf(error);
    throw new CommandError("bad-preferences", t.terminalErrors.prefs.unusable({ path, cause }));
  }
}

function writing<Result>(write: (path: string) => Result): Result {
  const path = preferencesPath();
  try {
    return write(path);
  } catch (error) {
    throw new CommandError(
      "cannot-save",
      t.terminalErrors.prefs.unwritable({ path, cause: causeOf(error) }),
    );
  }
}

/** Changes the file as it is now, starting again if another process changes it meanwhile. */
export function changePreferences(change: (stored: Preferences) => Preferences): void {
  for (;;) {
    const before = textOf(preferencesPath());
    const text = `${JSON.stringify(change(readPreferences()), null, 2)}\n`;
    const allowed = () => textOf(preferencesPath()) === before;
    if (writing((path) => replaceFile(path, text, { allowed }))) return;
  }
}

/** Keeps a damaged file under another name, which it gives. */
export function setDamagedAside(): string | undefined {
  try {
    return void readPreferences();
  } catch {
    const aside = `${preferencesPath()}.damaged-${Date.now()}`;
    writing((path) => renameSync(path, aside));
    return aside;
  }
}

let saved: Preferences | undefined;

/** The preferences to go by. If the file is damaged that is said once, and there are none. */
export function savedPreferences(): Preferences {
  try {
    saved ??= readPreferences();
  } catch (error) {
    warn((error as CommandError).message);
    saved = {};
  }
  return saved;
}
