export type ErrorCode =
  | "bad-option"
  | "bad-challenge"
  | "bad-records"
  | "bad-row"
  | "impossible-rows"
  | "no-words"
  | "too-many-words";

/** Bad input. The message names the cause and the way out, and is safe to show to a player. */
export class WordieError extends Error {
  override readonly name = "WordieError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
