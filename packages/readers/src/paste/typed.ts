import { LIMITS } from "@wordie/core";
import type { PastedRow } from "./row.ts";

/** What people put round a list of guesses: numbers, bullets, arrows, quotes and a full stop. */
const LISTING =
  /^ ?(?:(?:guess |row )?\d\d?[.):]|[-*•] )| [-/] |[-=]>|(?<!\S)>|[→"“”]|(?<=\p{L}{4})[.!] ?$/gimu;

const isMarks = (piece = "") => /^[byg]+$/i.test(piece);

/**
 * Rows in a text with no squares: words alone, or with marks as letters before or after each, or
 * in a block of their own. Nothing is passed over, so that a slip is reported and not lost.
 */
export function typedRows(text: string): PastedRow[] {
  const pieces = text
    .replace(LISTING, " ")
    .split(/[\s:=,;]+/)
    .filter(Boolean);
  const [marks, words] = [pieces.filter(isMarks), pieces.filter((piece) => !isMarks(piece))];
  if (marks.length === words.length) return words.map((guess, i) => ({ guess, marks: marks[i] }));
  const isGrid = words.length === 0 && marks.every(({ length }) => length >= LIMITS.length.min);
  if (isGrid) return marks.map((row) => ({ marks: row }));
  const rows: PastedRow[] = [];
  for (const piece of pieces) {
    const last = rows.at(-1);
    if (last && last.marks === undefined && isMarks(piece)) last.marks = piece;
    else rows.push({ guess: piece });
  }
  return rows;
}
