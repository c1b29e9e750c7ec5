/** Core's messages as codes, and the error that carries one. */
import { type Coded, format, messagesOf, type ValuesFor } from "../generated/coded.js";
import english from "../generated/english.js";

export type { Coded, Value } from "../generated/coded.js";

export { english as coreEnglish };

type Code = keyof typeof english;

/** One of the catalogue's `core` messages. */
export function coded<Known extends Code>(
  code: Known,
  ...[values]: ValuesFor<(typeof english)[Known]>
): Coded<Known> {
  return { area: "core", code, values: values ?? {} };
}

/** One of core's own messages in English. A translator says it in any language. */
export function inEnglish(message: Coded): string {
  const find = ({ code }: { code: string }) => messagesOf(english[code as Code]);
  return String(format(message, find as Parameters<typeof format>[1]));
}

export type ErrorCode =
  | "bad-option"
  | "bad-challenge"
  | "bad-records"
  | "bad-row"
  | "impossible-rows"
  | "no-words"
  | "too-many-words"
  | "unsupported-rule";

/** Bad input. The message names the cause and the way out, and is safe to show to a player. */
export class WordieError extends Error {
  override readonly name = "WordieError";
  readonly code: ErrorCode;
  /** What the English message was made from, to say it in another language. */
  readonly coded: Coded | undefined;

  constructor(code: ErrorCode, why: string | Coded, english?: string) {
    super(english ?? (typeof why === "string" ? why : inEnglish(why)));
    this.code = code;
    this.coded = typeof why === "string" ? undefined : why;
  }
}

export function refuse(why: Coded): never {
  throw new WordieError("bad-option", why);
}
