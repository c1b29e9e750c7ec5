/** Splits a line of a word file at every gap. */
import { maskDates } from "./dates.ts";

// Brackets and double quotes only ever wrap words, so they separate. U+0091 to U+0094 are the
// curly quotes as some releases of Node decode Windows-1252.
const TOKEN = /[^\s,;|[\]"“”„«»\u0085\u0093\u0094\u200b]+/g;
const NUMBER = /^[^\p{L}\d]*\d(?:\P{L}|[TZ]|e[-+])*$/iu;
const LONGEST_NUMBER = 64;

/** A text in pieces that split no word, so that no array need hold all of a huge line's. */
function piecesOf(text: string): string[] {
  return text.match(/.{1,30000}[^\s,;]*/gs) ?? [];
}

export function* tokensOf(line: string): Generator<string[]> {
  for (const piece of piecesOf(maskDates(line))) yield piece.match(TOKEN) ?? [];
}

/** Whether a whole cell is a number, a date or a time. */
export function isNumber(text: string): boolean {
  if (text.length > LONGEST_NUMBER || !/\d/.test(text)) return false;
  return NUMBER.test(text) || NUMBER.test(maskDates(`${text},x`).slice(0, -2));
}

export const countWords = (text: string) => text.match(/\S+/g)?.length ?? 0;

/** The share of the items, from 0 to 1, that pass a test. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}
