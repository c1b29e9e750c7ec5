import { type Coded, inEnglish } from "./coded.ts";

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
