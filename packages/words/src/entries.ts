/** Splits a line of a word file into entries and says what each is. */
import { maskDates } from "./dates.ts";

export type EntryKind = "word" | "number" | "other";

// Brackets and double quotes only ever wrap entries, so they separate. U+0091 to U+0094 are the
// curly quotes as some releases of Node decode Windows-1252.
const ENTRY = /[^\s,;[\]"“”„«»\u0085\u0093\u0094\u200b]+/g;
const SINGLE_QUOTED = /^['‘’`\u0091\u0092](.*)['‘’`\u0091\u0092]$/;
const NUMBER = /^[^\p{L}\d]*\d(?:\P{L}|[TZ]|e[-+])*$/iu;
const LONGEST_NUMBER = 64;

/** A text in pieces that split no entry, so that no array need hold all of a huge line's. */
export function piecesOf(text: string): string[] {
  return text.match(/.{1,30000}[^\s,;]*/gs) ?? [];
}

export function* entriesOf(line: string): Generator<string> {
  for (const piece of piecesOf(maskDates(line))) {
    for (const found of piece.match(ENTRY) ?? []) {
      const entry = SINGLE_QUOTED.exec(found)?.[1] ?? found;
      if (entry) yield entry;
    }
  }
}

export function kindOf(entry: string): EntryKind {
  if (/^[a-z]+$/i.test(entry)) return "word";
  return entry.length <= LONGEST_NUMBER && NUMBER.test(entry) ? "number" : "other";
}
