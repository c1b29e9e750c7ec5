import { type Coded, format, messagesOf, type Value } from "../generated/coded.js";
import english from "../generated/english.js";

export type { Coded };

export { english as wordsEnglish };

type Messages = typeof english;
type Arguments<Code extends keyof Messages> =
  Parameters<Messages[Code]> extends [infer Names] ? [Record<keyof Names, Value>] : [];

/** One of the catalogue's `words` messages. Its texts are masked, so it is safe to print. */
export function coded<Code extends keyof Messages>(
  code: Code,
  ...[values = {}]: Arguments<Code>
): Coded {
  const masked = Object.entries<Value>(values).map(([name, value]) => [
    name,
    typeof value === "string" ? maskControls(value) : value,
  ]);
  return { area: "words", code, values: Object.fromEntries(masked) };
}

/** One of this package's own messages in English. A translator says it in any language. */
export function inEnglish(message: Coded): string {
  const find = ({ code }: { code: string }) => messagesOf(english[code as keyof Messages]);
  return String(format(message, find as Parameters<typeof format>[1]));
}

/** One sentence after another, as one message. */
export function followedBy(first: Coded, second: Coded | undefined): Coded {
  return second ? coded("two-sentences", { first, second }) : first;
}

/** Replaces whatever could move a terminal's cursor, break the line or reorder the text. */
export function maskControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, "?");
}
