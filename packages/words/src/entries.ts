/** Splits a line of a word file into entries and says what each is. */
import { maskDates } from "./dates.ts";

export type EntryKind = "word" | "number" | "other";

// Brackets and double quotes only ever wrap entries, so they separate. U+0091 to U+0094 are the
// curly quotes as some releases of Node decode Windows-1252.
const ENTRY = /[^\s,;[\]"“”„«»\u0085\u0093\u0094\u200b]+/g;
const SINGLE_QUOTED = /^['‘’`\u0091\u0092](.*)['‘’`\u0091\u0092]$/;
const NUMBER = /^[^\p{L}\d]*\d(?:\P{L}|[TZ]|e[-+])*$/iu;
const LONGEST_NUMBER = 64;

export function entriesOf(line: string): string[] {
  const entries = maskDates(line).match(ENTRY) ?? [];
  return entries.map((entry) => SINGLE_QUOTED.exec(entry)?.[1] ?? entry).filter(Boolean);
}

export function kindOf(entry: string): EntryKind {
  if (/^[a-z]+$/i.test(entry)) return "word";
  return entry.length <= LONGEST_NUMBER && NUMBER.test(entry) ? "number" : "other";
}
