import { type Coded, type ErrorCode, WordieError } from "@wordie/core";
import type { ValuesFor } from "../generated/coded.js";
import { english } from "./common.ts";
import type { Messages, Translator } from "./translator.ts";

/** Every message under its path, such as `games.hangman.hit`. */
type Entries<Group, Prefix extends string = ""> = {
  [Key in keyof Group & string]: Group[Key] extends (values: never) => string
    ? { path: `${Prefix}${Key}`; message: Group[Key] }
    : Entries<Group[Key], `${Prefix}${Key}.`>;
}[keyof Group & string];

type ByPath = { [Entry in Entries<Messages> as Entry["path"]]: Entry["message"] };

/** A message for state or an error to hold, until a translator says it. */
export function coded<Path extends keyof ByPath>(
  path: Path,
  ...[values]: ValuesFor<ByPath[Path]>
): Coded {
  const [area = "", ...keys] = path.split(".");
  return { area, code: keys.join("."), values: values ?? {} };
}

/** Bad input that is found outside core. */
export function inputError(code: ErrorCode, why: Coded | string): WordieError {
  return new WordieError(code, why, english.say(why));
}

/** What an error says to a player. It may be a plain copy, made in a worker. */
export function describeError(t: Translator, error: { message: string; coded?: unknown }): string {
  return error.coded ? t.say(error.coded as Coded) : error.message;
}

/** "a", "a and b", "a, b and c". */
export function listed(
  t: Translator,
  items: readonly (string | number)[],
  joiner: "and" | "or" = "and",
): string {
  return t.say({ items, joiner });
}
