import { type Coded, coded, inEnglish } from "./coded.ts";

export type WordsErrorCode =
  | "bad-language"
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
  /** The message before it was put into English. */
  readonly coded: Coded;

  constructor(code: WordsErrorCode, message: string | Coded, options?: ErrorOptions) {
    const sentence = typeof message === "string" ? coded("verbatim", { text: message }) : message;
    super(inEnglish(sentence), options);
    this.code = code;
    this.coded = sentence;
  }
}
