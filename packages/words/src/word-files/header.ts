/** Finds the row that names a table's columns. */
import { isSerial, isTick, labelOf, speaksOfList } from "./labels.ts";
import { isCapitalised } from "./secret.ts";
import { firstRows, type SheetRow, sheetOf, WIDEST, type Worksheet } from "./sheet.ts";
import { countWords, isNumber, shareOf } from "./tokens.ts";

export const filled = (row: SheetRow) => row.filter(Boolean);
export const cellsAt = (rows: readonly SheetRow[], at: number) =>
  filled(rows.map((row) => row[at] ?? ""));
export const isNamed = (cell: string, name: string) =>
  cell.toLowerCase() === name.trim().toLowerCase();

/** A header may come under this many rows of titles. */
const MOST_TITLES = 10;

/** "Word, clue" is a header. "Answer, what a question needs" is an entry. */
function hasLabels(row: SheetRow, isFirst: boolean): boolean {
  const cells = filled(row);
  const labels = cells.map(labelOf).filter(Boolean);
  const namesWords = cells.some((cell) => /^words?$/i.test(cell));
  if (cells.length === 1) return namesWords;
  if (!isFirst)
    return (
      labels.length > 1 &&
      labels.includes("word") &&
      (namesWords || cells.every((cell) => countWords(cell) < 4))
    );
  if (namesWords) return cells.every((cell) => countWords(cell) < 6 && !/^an? /i.test(cell));
  const isExact = (cell: string) => countWords(cell) === 1 && /word|clue/.test(labelOf(cell) ?? "");
  if (labels.length === cells.length) return cells.some((cell) => countWords(cell) === 1);
  return (
    cells.every((cell) => countWords(cell) < 4) &&
    (cells.slice(1).some(isExact) || labels.length > 2)
  );
}

/** Whether a row of unknown labels is unlike the rows below it. */
function standsOut(row: SheetRow, below: readonly SheetRow[]): boolean {
  if (below.length < 2 || row.some((cell) => countWords(cell) > 3 || isNumber(cell))) return false;
  if (filled(row).every(isSerial)) return true;
  const pairs = row.map((head, at) => ({ head, cells: cellsAt(below, at) }));
  const columns = pairs.filter(({ head, cells }) => head && cells.length > 0);
  const isLabel = ({ head, cells }: (typeof pairs)[0]) =>
    !isTick(head) && cells.every((cell) => isTick(cell) || isNumber(cell));
  const isCapital = ({ head, cells }: (typeof pairs)[0]) =>
    isCapitalised(head) && shareOf(cells, isCapitalised) < 0.3;
  const isShort = ({ head, cells }: (typeof pairs)[0]) =>
    countWords(head) === 1 && cells.every((cell) => countWords(cell) > 2);
  const allCapitalised = filled(row).every(isCapitalised);
  return (
    columns.some(isLabel) || (allCapitalised && (columns.some(isCapital) || columns.some(isShort)))
  );
}

/** The header's place among the rows, or -1. A column that was asked for by name is in it. */
export function findHeader(rows: readonly SheetRow[], column: string | undefined): number {
  const top = rows.slice(0, MOST_TITLES);
  const named =
    column && !/^\d+$/.test(column)
      ? top.findIndex((row) => row.some((cell) => isNamed(cell, column)))
      : -1;
  if (named >= 0) return named;
  const first = top.findIndex((row) => filled(row).length > 1);
  const isSure = (row: SheetRow) => filled(row).length > 1 && hasLabels(row, false);
  const sure = top.findIndex(isSure);
  if (sure >= 0) return sure;
  const labelled = top.findIndex((row, i) => (i <= first || first < 0) && hasLabels(row, true));
  if (labelled >= 0) return labelled;
  return first >= 0 && standsOut(rows[first] ?? [], rows.slice(first + 1)) ? first : -1;
}

/** A sheet with its words along one row and their clues along the next, turned into columns. */
export function upright(sheet: Worksheet): Worksheet {
  const [words = [], clues = [], more] = firstRows(sheet);
  if (more || words.length < 4 || words.length !== clues.length) return sheet;
  if (words.length >= WIDEST || sheet.hasHeader !== undefined) return sheet;
  const isClues =
    shareOf(words, labelOf) < 0.5 && shareOf(clues, (cell) => countWords(cell) > 1) > 0.7;
  const isWords = words.every((cell) => countWords(cell) === 1 && !isSerial(cell));
  return isClues && isWords ? sheetOf(words.map((word, at) => [word, clues[at] ?? ""])) : sheet;
}

/** Turns a title that runs over two cells, such as "Year 3, Autumn term", into a comment. */
export function withTitlesMarked(sheet: Worksheet): Worksheet {
  const rows = firstRows(sheet).filter((row) => filled(row).length > 1);
  const isDated = ([cell = ""]: SheetRow) => /\d/.test(cell) && speaksOfList(cell);
  const [first = [], next = []] = rows;
  const isHeader =
    filled(first).every(isSerial) || first.some((cell) => labelOf(cell)?.endsWith("clue"));
  if (!isDated(first) || isHeader || !next[0] || isDated(next)) return sheet;
  const title = filled(first).join();
  const marked = (row: SheetRow) =>
    row[0] === first[0] && filled(row).join() === title ? [`# ${title}`] : row;
  return { ...sheet, each: (visit) => sheet.each((row) => visit(marked(row))) };
}
