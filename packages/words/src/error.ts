export type WordsErrorCode =
  | "bad-length"
  // Files
  | "file-missing"
  | "file-is-folder"
  | "file-unreadable"
  | "file-empty"
  | "file-binary"
  | "file-too-large"
  | "no-words"
  // Past answers
  | "offline"
  | "bad-url"
  | "unreachable"
  | "timeout"
  | "http-status"
  | "too-many-redirects"
  | "page-too-large"
  | "page-cut-off"
  | "no-answers"
  | "fewer-answers";

/** A failure that is no bug. The message is one line, written for the player. */
export class WordsError extends Error {
  override readonly name = "WordsError";
  readonly code: WordsErrorCode;

  constructor(code: WordsErrorCode, message: string, options?: ErrorOptions) {
    super(printable(message), options);
    this.code = code;
  }
}

/** Replaces whatever could move a terminal's cursor, break the line or reorder the text. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, "?");
}
