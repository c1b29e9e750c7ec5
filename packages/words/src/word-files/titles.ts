/** Tells a list's entries from its header, titles and notes, and takes or names every row. */
import { coded } from "../coded.ts";
import { exactRole, isNamed, isSeries, roleOf } from "./column-names.ts";
import { countWords, isCapitalised, isNumber, MARKER, secretIn, sizeOf } from "./entry.ts";
import { excerpt, type Findings } from "./findings.ts";
import {
  filled,
  isFiller,
  isHeading,
  isNumbered,
  median,
  most,
  type Row,
  type Sheet,
  sampleOf,
} from "./rows.ts";

/** A header may come under this many rows of titles. */
const MOST_TITLES = 10;
const NO_LABEL = /^an? |\p{L}{4}[.!]$|(?:\S+ ){3}|^\S+ \d+$|[^\P{L}\p{sc=Latin}]/iu;

/** Whether a row has names for two columns, such as "Word" and "Clue". */
function namesColumns(row: Row): boolean {
  const roles = filled(row).flatMap((one) => (isCapitalised(one) ? roleOf : exactRole)(one) ?? []);
  const areTwo = new Set(roles).size > 1 || roles.join().startsWith("language,");
  return areTwo && (roles.includes("word") || filled(row).some(exactRole));
}

/** The row that names columns, else a first full one of labels that name one or stand out. */
function findHeader(rows: readonly Row[], isTyped: boolean): [header?: Row, isSure?: boolean] {
  const width = Math.min(3, -median(rows.map((row) => -filled(row).length)));
  const first = rows.find((row) => filled(row).length >= width);
  const row = rows.slice(0, -1).slice(0, MOST_TITLES).find(namesColumns) ?? first;
  if (!first || !row || filled(row).length < 2) return [];
  const [cells, below] = [filled(row), rows.slice(rows.indexOf(row) + 1)];
  const under = row.cells.map((cell, at) =>
    below.flatMap((one) => (sizeOf(cell) && one.cells[at]) || []),
  );
  const isOver = (test: (cell: string) => boolean) => under.some((column) => most(column, test));
  const hasCapitals = !cells.some((cell) => /^(?:\P{L}+ )?\p{Ll}/u.test(cell));
  const stands = isOver((cell) => !sizeOf(cell) || (hasCapitals && !isCapitalised(cell)));
  const areLabels =
    !isTyped && most(cells, (cell) => !NO_LABEL.test(cell)) && !cells.some(isNumber);
  const hasName = areLabels && cells.some(exactRole);
  // Among other single words, "term" and "answer" may be two more.
  const isUsual = /^word,clue$|language.*language/.test(cells.map(exactRole).join());
  const isClear =
    (isUsual || isOver((cell) => sizeOf(cell) !== 1)) && (row.apart || row.line <= first.line);
  if (cells.every(isSeries)) return [row, true];
  if (namesColumns(row) || (hasName && stands)) return [row, isClear];
  return below[0] && (hasName || (areLabels && stands)) ? [row, false] : [];
}

/** The first cell with text in it, up to any comma. */
const leadOf = (row: Row) =>
  (filled(row).find(sizeOf) ?? "").replace(MARKER, "").replace(/[,;\t(:].*/s, "");
const hasCapital = (row: Row) => isCapitalised(leadOf(row));
const isPhrase = (row: Row) => countWords(leadOf(row)) > 1;
const mayBeNote = (row: Row) =>
  hasCapital(row)
    ? /\S \S/.test(filled(row).join(" "))
    : !filled(row)[1] && countWords(row.text) > 2;

/** The ways in which a line can differ from the rest, and what each counts. */
const TRAITS: [has: (row: Row) => boolean, points: number][] = [
  [hasCapital, 1],
  [isPhrase, 1],
  [(row) => /[.!?]$/.test(filled(row).join()), 1],
  [(row) => !MARKER.test(row.text), 2],
  [(row) => filled(row).length < 2, 2],
  [(row) => filled(row).some((cell) => /\d\)?$/.test(cell)), 2],
];

/** The rows that are too unlike the rest to be entries, and a first or last that is a little so. */
function oddRows(rows: readonly Row[], hasHeader: boolean, isPlain = false) {
  const rare = TRAITS.filter(([has]) => !most(rows, has) || !most(rows.slice(1), has));
  const gapPoints = most(rows.slice(1), ({ apart }) => apart) ? 0 : 2;
  const pointsOf = (row: Row, isApart?: boolean) =>
    rare.reduce((sum, [has, points]) => sum + (has(row) ? points : 0), isApart ? gapPoints : 0);
  const total = rows.reduce((sum, row) => sum + Number(filled(row).at(-1)), 0) / 2;

  function isTitle(row: Row, at: number): boolean {
    const isName = at === 0 && !/[,;\t|:]/.test(filled(row).join()) && roleOf(row.text) === "word";
    const isOnlyPhrase = isPlain && rows.findLast(isPhrase) === row;
    const isOdd =
      (hasCapital(row) || (isPhrase(row) && !isPlain)) && pointsOf(row, rows[at + 1]?.apart) > 1;
    return isName || isOnlyPhrase || isOdd;
  }
  const isFooter = (row: Row) =>
    hasCapital(row) &&
    mayBeNote(row) &&
    (pointsOf(row, row.apart) > 1 || Number(filled(row).at(-1)) === total);
  const isNote = (row: Row) =>
    isPhrase(row) && mayBeNote(row) && pointsOf(row, row.apart && hasCapital(row)) > 2;
  const first = rows.findIndex((row, at) => hasHeader || !rows[at + 1] || !isTitle(row, at));
  const last = rows.findLastIndex((row, at) => at === first || isPlain || !isFooter(row));
  const kept = rows.slice(first, last + 1).filter((row, at) => at === 0 || isPlain || !isNote(row));

  const isAlone = (row: Row) => rare.some(([has]) => has(row) && kept.filter(has).length === 1);
  const isDoubtful = (row: Row) =>
    row === rows[0]
      ? !hasHeader && (pointsOf(row, rows[1]?.apart) > 1 || (hasCapital(row) && isAlone(row)))
      : row === kept.at(-1) && mayBeNote(row) && isAlone(row);
  return {
    odd: rows.filter((row) => !kept.includes(row)),
    doubtful: kept[2] ? kept.filter(isDoubtful) : [],
  };
}

export type Body = ReturnType<typeof bodyOf>;

/** A sheet's header, a sample of its entries, and the way to take them all. */
export function bodyOf(sheet: Sheet, found: Findings) {
  const { column = "", split, skip = split === "lines" ? "0" : undefined, plain } = found.choices;
  const sample = sampleOf(sheet);
  // Each word of a frequency list has a number.
  const isCounted = sample.slice(sample.length > 1 ? 1 : 0).every(isNumbered);
  const isNumberHeading = (row: Row) =>
    !isCounted && isNumbered(row) && (hasCapital(row) || !(plain || split === "words"));
  const rows = sample.filter((row) => !isNumberHeading(row));
  const judged = sheet.header ? [] : rows;
  const named = judged.find(
    (row) => !Number(column) && filled(row).some((one) => isNamed(one, column)),
  );
  const [top, isSure] = named ? [named, true] : findHeader(judged, sheet.isTyped === true);
  const below = judged.filter(({ line }) => line > (top?.line ?? 0));
  const { odd, doubtful } = oddRows(below, top !== undefined, plain);
  const above = rows.filter(({ line }) => line <= (top?.line ?? 0));
  const unsure = isSure ? odd : [...above, ...odd];
  const skipped = skip?.split(",").map(Number) ?? unsure.map(({ line }) => line);
  const titles = new Set([...skipped, ...(isSure ? above.map(({ line }) => line) : [])]);
  const header = top && titles.has(top.line) ? top : undefined;

  const line =
    skip === undefined && unsure.flatMap((row) => [leadOf(row), ...row.cells]).find(secretIn);
  if (line) found.doubt(coded("doubt-title", { line: excerpt(line) }), { skip: "0" });
  for (const row of split ? [] : doubtful) {
    // The top of a sheet has been judged as a header.
    if (titles.has(row.line) || (row === rows[0] && filled(row)[1] && !sheet.isTyped)) continue;
    const question = coded("doubt-entry", { line: excerpt(row.text) });
    found.doubt(question, { skip: [...skipped, row.line].join() });
  }
  const takeAll = (addRow: (row: Row) => void) =>
    sheet.each((row) => {
      if (row.text === header?.text) found.leaveOut(row, "header");
      else if (titles.has(row.line)) found.leaveOut(row, "title");
      // A file may have millions of such lines, which need no other test.
      else if (/^[a-z]+$/i.test(row.text)) found.take(row, addRow);
      else if (isFiller(row.text)) found.leaveOut(row, "no-letters");
      else if (isHeading(row.text) || isNumberHeading(row)) found.leaveOut(row, "heading");
      else found.take(row, addRow);
    });
  const entries = rows.filter((row) => !titles.has(row.line));
  return { sheet, header, isSure, entries, isCounted, takeAll };
}
