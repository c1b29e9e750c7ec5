/** Reads a sheet: which rows are entries, and which of their cells are words and clues. */
import { coded } from "../coded.ts";
import { askedColumn, type Column, clueColumn, columnsOf, nameOf, wordColumn } from "./columns.ts";
import type { Gathering } from "./gathering.ts";
import { filled, findHeader, upright, withTitlesMarked } from "./header.ts";
import { isKind, isSerial, isUnnamed, speaksOfList } from "./labels.ts";
import { readLines } from "./lines.ts";
import { isCapitalised, isComment } from "./secret.ts";
import { firstRows, type SheetRow, type Worksheet } from "./sheet.ts";
import { countWords, isNumber, shareOf } from "./tokens.ts";

/** Whether rows without a header are only words, several to a line. */
function isRunOfWords(
  rows: readonly SheetRow[],
  texts: readonly Column[],
  sheet: Worksheet,
  found: Gathering,
) {
  const { plain, split } = found.choices;
  if (split === "words") return true;
  if (rows.length < 2)
    return plain || texts.length !== 2 || countWords(texts[1]?.cells[0] ?? "") < 3;
  if (
    plain &&
    rows.every((row) =>
      row.every((cell) => /^(?!true$|false$)\D*$/i.test(cell) && countWords(cell) < 2),
    )
  )
    return true;
  if (texts.length < 2) return rows.every((row) => filled(row).length < 2);
  if (texts.slice(1).some(({ isNumbered }) => isNumbered)) return true;
  const hasClues = texts.some(({ prose, cells }) => prose > 0.5 && cells.length > rows.length / 2);
  if (hasClues) return false;
  if (
    !plain &&
    texts.length === 2 &&
    texts[0]?.prose === 0 &&
    rows.length > 3 &&
    (texts[1]?.prose ?? 0) >= 0.4
  )
    return false;
  if (plain) return true;
  if (split || texts.some(({ variety }) => variety < 0.7)) return false;
  return texts.length > 2 || Boolean(sheet.loose);
}

/** The columns to read, each with that of its clues. A list may go on in further columns. */
function pairsOf(columns: readonly Column[], asked: string | undefined) {
  const words = asked ? askedColumn(columns, asked) : wordColumn(columns);
  if (!words) return [];
  const isOfSeries = isSerial(words.heading) && !isUnnamed(words.heading);
  const isAlike = ({ heading }: Column) =>
    heading && (heading === words.heading || (isOfSeries && isSerial(heading)));
  const all = asked ? [] : columns.filter((column) => column.isText && isAlike(column));
  if (all.length < 2) return [{ words, clues: clueColumn(columns, words) }];
  return all.map((words, i) => ({
    words,
    clues: clueColumn(columns.slice(words.at, all[i + 1]?.at), words),
  }));
}

function sayColumns(
  columns: readonly Column[],
  pairs: ReturnType<typeof pairsOf>,
  found: Gathering,
) {
  const [{ words, clues }] = pairs as [(typeof pairs)[0]];
  const called = (column: Column) =>
    coded("column", { number: column.at + 1, name: nameOf(column) });
  const items = pairs.map((pair) => called(pair.words));
  found.said.push(coded("read-columns", { columns: { items, joiner: "and" } }));
  if (clues) found.said.push(coded("read-clues", { column: called(clues) }));
  const isOpen = columns.some((column) => column !== words && column.isText);
  const way = words.heading
    ? coded("way-column")
    : coded("way-column-or-words", { first: nameOf(words) });
  if (isOpen) found.ways.push(way);
  if (isOpen && !words.heading) found.split = "lines";
  const labelled = words.label === "word";
  found.table = { columns: columns.map(nameOf), column: words.at + 1, labelled };
}

/** Gathers a sheet's entries; or nothing, and gives false, if it has no columns to speak of. */
export function readTable(given: Worksheet, found: Gathering): boolean {
  const sheet = withTitlesMarked(upright(given));
  const { column: asked, split } = found.choices;
  const rows = firstRows(sheet);
  const at = sheet.hasHeader === undefined ? findHeader(rows, asked) : Number(sheet.hasHeader) - 1;
  const header = rows[at] ?? [];
  const wide = rows.slice(at + 1).filter((row) => filled(row).length > 1);
  const isMostlyWide = wide.length * 2 >= rows.length - at - 1;
  const columns = columnsOf(header, isMostlyWide ? wide : rows.slice(at + 1));
  const texts = columns.filter(({ isText }) => isText);
  const isKnown = asked || at >= 0 || sheet.hasHeader !== undefined;
  if (!isKnown && (!isMostlyWide || isRunOfWords(wide, texts, sheet, found))) return false;
  // Among bare words, a few rows with gaps are more words to those who cannot be told otherwise.
  const isBare = (row: SheetRow) => filled(row).length === 1 && /^[a-z]+$/.test(row.join(""));
  const isHeaded = header.some((cell) => /^words?$/i.test(cell));
  if (found.choices.plain && !isHeaded && isBare(rows[0] ?? [])) return false;
  if (!asked && filled(header).length === 1 && sheet.hasHeader === undefined && texts.length !== 1)
    return false;
  const pairs = pairsOf(columns, asked);
  const [first] = pairs;
  if (!first) return false;

  const isLower = shareOf(first.words.cells, isCapitalised) < 0.3;
  const longest = Math.max(2, ...first.words.cells.map(countWords));
  const firstWide = rows.findIndex((row) => filled(row).length > 1);
  function isHeading(row: SheetRow, place: number): boolean {
    const [cell = "", second] = filled(row);
    if (place <= at || (at >= 0 && row.join() === header.join())) return true;
    if (/^totals?:?$/i.test(cell) && second && filled(row).slice(1).every(isNumber)) return true;
    const isRemark = /^(?:Notes?|Author|Teacher|Class|Date|Source|Subject|Topic)$/.test(cell);
    if (isRemark && isLower && at < 0 && first?.words.at === 0 && sheet.hasHeader === undefined)
      return true;
    if (second !== undefined || !isMostlyWide || pairs.length > 1 || sheet.hasHeader !== undefined)
      return false;
    const isTop = at < 0 && place < firstWide;
    if (speaksOfList(cell) || countWords(cell) > (isTop ? 2 : longest)) return true;
    // Under a header, a name such as February is likelier a word that was given no clue.
    const mayBeName = at >= 0 && /^\p{Lu}\p{Ll}+$/u.test(cell) && !isKind(cell);
    return isCapitalised(cell) && !mayBeName && (isLower || isTop);
  }
  // A comma in a last column that was typed without quotes starts no new one.
  const width =
    header.findLastIndex(Boolean) + 1 ||
    Math.min(...wide.map((row) => row.findLastIndex(Boolean) + 1));
  let place = 0;
  sheet.each((row) => {
    const isNote = isComment(row.join(","));
    if (isNote || isHeading(row, place++)) {
      if (sheet.hasHeader === undefined) found.leaveOut(filled(row).join(",").replace(/^# /, ""));
      return undefined;
    }
    if (found.choices.plain)
      found.numbersBeside += row.filter((cell, i) => i !== first.words.at && isNumber(cell)).length;
    for (const { words, clues } of pairs) {
      const cell = row[words.at] ?? "";
      const clue =
        clues && filled(row.slice(clues.at, clues.at === width - 1 ? undefined : clues.at + 1));
      if (split === "words") found.addWords(cell);
      else found.add(cell, clue?.join(", "));
    }
    return undefined;
  });
  if (columns.filter(({ cells }) => cells.length > 0).length > 1) sayColumns(columns, pairs, found);
  else found.said.push(coded("read-list"));
  return true;
}

/** Gathers a sheet's entries, by its columns or else cell by cell. */
export function readSheet(sheet: Worksheet, found: Gathering): void {
  if (readTable(sheet, found)) return;
  const lines: string[] = [];
  sheet.each((row) => void lines.push(row.join("\t").replaceAll("\n", " ")));
  readLines(lines.join("\n"), found);
}
