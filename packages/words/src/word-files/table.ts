/** Reads a table: finds its header, and its columns of words and of clues. */
import { ARTICLE } from "../clue.ts";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { exactRole, isNamed, type Role, roleOf } from "./column-names.ts";
import { countWords, firstForm, GRAMMAR, isCapitalised, isNumber, secretIn } from "./entry.ts";
import { excerpt, type Findings, type Row } from "./findings.ts";
import { cellsOf, hasNumber, notesIn, readList, takeRows } from "./plain-list.ts";
import { filled, most, type Sheet, sampleOf } from "./rows.ts";

/** A header may come under this many rows of titles. */
const MOST_TITLES = 10;
const TICK = new RegExp(
  `^(?:[\\p{P}✓✔✗☐☑]+|[a-z]|[-¨].{0,5}|true|false|n/a|#[A-Z/0]+[!?]?|${GRAMMAR}\\.?)$`,
  "iu",
);

const median = (numbers: number[]) => numbers.sort((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0;
const hasOnlyCapitals = ({ cells }: Row) =>
  cells.every((cell) => isCapitalised(cell) || /^(?:\d+\p{L}|\P{L}*$)/u.test(cell));
const isSeries = (cell: string) => /^\p{L}+ ?\d{1,2}$/u.test(cell) && !isNumber(cell);

/** How many words a cell has: none if it is a number or a tick, and many if it can be no entry. */
const sizeOf = (cell: string) =>
  TICK.test(cell) || isNumber(cell) ? 0 : countWords(secretIn(cell)?.secret ?? "") || 99;

function columnsOf(header: readonly string[], rows: readonly Row[]) {
  const length = Math.max(header.length, ...rows.map(({ cells }) => cells.length));
  // The first column of text. Further right, words between commas are a clue's synonyms.
  const first = rows[0]?.cells.findIndex((cell) => cell && sizeOf(cell) > 0);
  return Array.from({ length }, (_, at) => {
    const [heading, cells] = [header[at] ?? "", rows.flatMap(({ cells }) => cells[at] || [])];
    // A topic or a gender says the same of many rows.
    const repeats = new Set(cells).size * 3 <= cells.length * 2 && cells.length > 2;
    const size = median(cells.map((cell) => sizeOf(at === first ? firstForm(cell)[0] : cell)));
    return { at, heading, role: roleOf(heading), cells, repeats, size };
  });
}

type Column = ReturnType<typeof columnsOf>[number];

const hasForms = ({ cells }: Column) => most(cells, (cell) => firstForm(cell)[1]);
const textsOf = (columns: readonly Column[]) => columns.filter(({ size }) => size > 0);
const nameOf = ({ heading, cells }: Column) => excerpt(heading || (cells[0] ?? ""));
const called = (column: Column) => coded("column", { number: column.at + 1, name: nameOf(column) });
const listed = (some: readonly Column[]) =>
  ({ items: some.slice(0, 12).map(called), joiner: "and" }) as const;
const headed = (columns: readonly Column[], wanted: Role) =>
  columns.find(({ heading }) => exactRole(heading) === wanted) ??
  columns.find(({ role }) => role === wanted);

/** Whether the cells after the first could as well be more words as clues. */
function mayAllBeWords(texts: readonly Column[]): boolean {
  const [first, second, third] = texts;
  if (!first || !second || hasForms(first)) return false;
  if (first.cells.some((cell) => secretIn(cell)?.tail)) return false;
  if (third) return texts.every(({ size, repeats }) => size < 3 && !repeats);
  const isShort = first.size < 3 && second.cells.every((cell) => sizeOf(cell) < 3);
  return isShort && (second.size <= first.size || second.cells.length < 2);
}

/** Whether a row has names for two kinds of column, such as "Word" and "Clue". */
function namesColumns(row: Row): boolean {
  const roles = filled(row).flatMap(
    (cell) => (isCapitalised(cell) ? roleOf : exactRole)(cell) ?? [],
  );
  const areTwo = new Set(roles).size > 1 || (roles.length > 1 && roles[0] === "language");
  return areTwo && (roles.includes("word") || filled(row).some(exactRole));
}

const isLabel = (cell: string) =>
  countWords(cell) < 4 &&
  !isNumber(cell) &&
  !/^an? |\p{L}{4}[.!]$|[^\P{L}\p{sc=Latin}]/iu.test(cell);

/** "Words to learn: week 12" has a capital, and alone ends in a number or begins with a phrase. */
function isTitleWithMark(row: Row, below: readonly Row[]): boolean {
  // Among other capitals, two words are likelier a name.
  const longest = below.some(({ text }) => isCapitalised(text)) ? 2 : 1;
  const isDated = ({ cells }: Row) => /\d\)?$/.test(cells[1] ?? "");
  const isLong = ({ cells: [first = ""] }: Row) =>
    isCapitalised(first) && countWords(first) > longest;
  return isCapitalised(row.text) && [isDated, isLong].some((is) => is(row) && !below.some(is));
}

type Verdict = "header" | "likely header" | "likely entry" | "entry";

/** Judges a row by its names for columns, and by how it differs from those below it. */
function judge(row: Row, below: readonly Row[], isTyped: boolean): Verdict {
  const cells = filled(row);
  const under = columnsOf(row.cells, below).filter((one) => one.heading && one.cells.length > 0);
  const isOverNumbers = under.some(({ heading, size }) => sizeOf(heading) > 0 && size === 0);
  const hasCapitals = hasOnlyCapitals(row);
  const stands = hasCapitals && textsOf(under).some((one) => !most(one.cells, isCapitalised));
  const areWords = under.length < 2 || mayAllBeWords(textsOf(under));
  const blendsIn = !isOverNumbers && !isTyped && areWords;
  const isUsual = /^(?:word,clue|language,language)$/.test(cells.map(exactRole).join());
  if (cells.length > 1 && cells.every(isSeries)) return "header";
  if (namesColumns(row)) {
    if (below.length === 0 && cells.length > 2 && (!hasCapitals || row.text.includes(", ")))
      return "entry";
    return blendsIn && !isUsual && !stands && cells.every((cell) => sizeOf(cell) === 1)
      ? "likely header"
      : "header";
  }
  if (below.length === 0 || hasNumber(cells[0] ?? "")) return "entry";
  if (stands && below[0]?.apart && below[1] && !below[1].apart) return "likely header";
  if (isTyped && isTitleWithMark(row, below)) return "likely header";
  if (isTyped || !cells.every(isLabel)) return "entry";
  const areSingle = cells.every((cell) => countWords(cell) < 2);
  if (cells.some(exactRole)) {
    if (isOverNumbers || (stands && !blendsIn)) return "header";
    return hasCapitals || areSingle ? "likely header" : "likely entry";
  }
  // Two words with capitals may be a name and its translation.
  if (stands && areSingle && cells.length < 3) return "likely entry";
  return stands || isOverNumbers ? "likely header" : "entry";
}

/** The place of the row that could be the header: one with names, else the first that is full. */
function findHeader(rows: readonly Row[], isTyped: boolean, asked = ""): [number, Verdict] {
  const top = rows.slice(0, MOST_TITLES);
  const given = top.findIndex((row) => filled(row).some((cell) => isNamed(cell, asked)));
  if (given >= 0 && !/^\d+$/.test(asked)) return [given, "header"];
  const width = Math.min(3, -median(rows.map((row) => -filled(row).length)));
  const first = rows.findIndex((row) => filled(row).length >= width);
  const named = top.findIndex(namesColumns);
  const [row, ...below] = rows.slice(named < 0 ? first : named);
  if (named < 0 && exactRole(rows[first - 1]?.text ?? "") === "word")
    return [first - 1, "likely header"];
  if (named > first && !row?.apart && secretIn(rows[first]?.cells[0] ?? ""))
    return [named, "likely header"];
  return [named < 0 ? first : named, row ? judge(row, below, isTyped) : "entry"];
}

function askedColumn(columns: readonly Column[], asked: string): Column {
  const named = columns.find(({ heading }) => isNamed(heading, asked));
  const column = /^\d+$/.test(asked) ? columns[Number(asked) - 1] : named;
  if (column) return column;
  const items = columns.slice(0, 12).map((each) => `${each.at + 1} (${nameOf(each)})`);
  const values = { column: excerpt(asked), columns: { items, joiner: "or" } } as const;
  throw new WordsError("no-words", coded("no-such-column", values));
}

/** The column that is headed so, else the first of entries; and another that it might be. */
function wordColumn(texts: readonly Column[]): [words?: Column, other?: Column] {
  const fullest = Math.max(...texts.map(({ cells }) => cells.length));
  const fit = texts.filter(
    (one) => one.size < 99 && !one.repeats && one.cells.length * 2 > fullest,
  );
  const exact = texts.find(({ heading }) => /^words?$/i.test(heading));
  const named = exact ?? headed(fit, "word") ?? headed(fit, "answer") ?? headed(texts, "word");
  const languages = fit.filter(({ role }) => role === "language");
  if (named || languages.length > 1) return [named ?? languages[0]];
  const [first = texts[0], ...rest] = fit.filter(({ role }) => !role || role === "language");
  const single = rest.find(({ size }) => size === 1);
  if (first && single && first.size > 2) return [single, first];
  const hasArticle = (cell: string) => ARTICLE.test(secretIn(firstForm(cell)[0])?.secret ?? "");
  if (first && (first.size === 2 || hasForms(first)) && !most(first.cells, hasArticle))
    return [first, single];
  return [first, texts.find((one) => one.repeats && one.at < (first?.at ?? 0))];
}

/** The column that is headed so, else the first of phrases, else the next. */
function clueColumn(columns: readonly Column[], words: Column): Column | undefined {
  const others = columns.filter((one) => one !== words && one.cells.length > 0);
  others.sort((a, b) => Number(a.at < words.at) - Number(b.at < words.at));
  const open = textsOf(others).filter((one) => !one.repeats || (others.length < 2 && !one.heading));
  const named = headed(others, "clue") ?? headed(others, "language") ?? headed(others, "example");
  const next = open.find(({ at }) => at > words.at || others.length < 2);
  return named ?? open.find(({ cells }) => most(cells, (cell) => /\s/.test(cell))) ?? next;
}

/** Tables side by side begin where a heading comes again, after an empty column, or after clues. */
function tablesIn(columns: Column[], words: Column): Column[][] {
  const texts = textsOf(columns);
  const isEmpty = ({ heading, cells }: Column) => !heading && cells.length === 0;
  const alternate = texts.every(
    (one, i) => !one.heading && !one.repeats && one.size > 1 === i % 2 > 0,
  );
  const offset = texts.at(-1)?.heading === words.heading && texts[1] === words ? 1 : 0;
  const starts = [
    texts.filter((_, i) => words.heading && texts[i + offset]?.heading === words.heading),
    texts.filter(({ at }, i) => i === 0 || columns.slice(texts[i - 1]?.at, at).some(isEmpty)),
    texts.filter((_, i) => alternate && i % 2 === 0),
  ];
  const cuts = starts.map((some) => some.map(({ at }, i) => columns.slice(at, some[i + 1]?.at)));
  const areWhole = (cut: Column[][]) => cut.every((table) => textsOf(table).length > 1);
  return cuts.find((cut, i) => cut.length > 1 && (i === 0 || areWhole(cut))) ?? [columns];
}

/** Reads a sheet by its columns; or as `lines`, if it is only words, several to a line. */
export function readTable(sheet: Sheet, lines: Sheet, found: Findings): boolean {
  const { column: asked, split, plain } = found.choices;
  const isTyped = sheet.partedBy === "mark" || sheet.partedBy === "line";
  const rows = sampleOf(sheet);
  const [at, verdict] = sheet.header ? [-1, "entry"] : findHeader(rows, isTyped, asked);
  const top = verdict.endsWith("header") ? rows[at] : undefined;
  const body = rows
    .slice(top ? at + 1 : 0)
    .filter((row, i) => i > 0 || !hasNumber(row.cells[0] ?? ""));
  const wide = body.filter((row) => filled(row).length > 1);
  const columns = columnsOf(
    sheet.header ?? top?.cells ?? [],
    wide.length * 2 < body.length ? body : wide,
  );
  const texts = textsOf(columns);
  const [words = columns[0], otherWords] = asked
    ? [askedColumn(columns, asked)]
    : wordColumn(texts);
  if (!words) return readList(lines, found);
  const tables = asked ? [columns] : tablesIn(columns, words);

  // Unless something names the columns, cells that all look like words may be a list of them.
  const isSure = verdict === "header" || Boolean(asked ?? sheet.header);
  const hasCapitals = top && hasOnlyCapitals(top);
  const isLabelled = isSure || (texts.length > 2 && top && (hasCapitals || namesColumns(top)));
  const areNamed =
    Boolean(asked ?? sheet.header) || (isLabelled && columns.some(({ role }) => role));
  const isOpen = !areNamed && !isTyped && tables.length < 2 && mayAllBeWords(texts);
  const isNumbered = texts.slice(1).some(({ cells }) => most(cells, (cell) => /^\d/.test(cell)));
  const isList =
    isNumbered || wide.length < (top ? 0 : 2) || texts.every(({ heading }) => isSeries(heading));
  const isGrid = isOpen && (plain || isList || texts.length > 2 || sheet.partedBy === "gap");
  const isEveryCell = split ? split !== "lines" && !areNamed : isGrid;
  const byColumn = ({ at }: Column) => ({ column: String(at + 1) });
  if (isGrid && !isList && !split)
    found.doubt(coded("doubt-table", { column: called(words) }), byColumn(words));
  const isBare = plain && /^[a-z]+$/.test(rows[0]?.text ?? "");
  const isRun = !isTyped && rows.length < 2 && texts.length > 2;
  const isOfWords = isBare || ((wide.length === 0 || isRun || isEveryCell) && !hasCapitals);
  if (isOfWords && !isSure) return readList(lines, found, isEveryCell);

  const keeping = isGrid ? "cells" : "lines";
  const keeps = verdict !== "header" && split !== undefined;
  const header = keeps ? undefined : top;
  const titles = rows.filter(({ text }, i) => i < at && !keeps && (header || isCapitalised(text)));
  const wordsOf = (table: Column[]) =>
    table.includes(words) ? words : wordColumn(textsOf(table))[0];
  const taken = tables.map((table) => wordsOf(table) ?? words);
  const clues = tables.map((table, i) => clueColumn(table, taken[i] ?? words));
  // A comma in a last column that was typed without quotes starts no new one.
  const last = Math.min(
    ...(header ? [header] : wide).map(({ cells }) => cells.findLastIndex(Boolean)),
  );
  const runsOn = tables.length < 2 && clues[0]?.at === last;
  const clueIn = ({ cells }: Row, table: number) =>
    runsOn && cells.length > last + 1
      ? cells.slice(last).filter(Boolean).join(", ")
      : cells[clues[table]?.at ?? -1];

  function add(cell = "", clue?: string): void {
    if (split === "words") found.addWords(cell);
    else if (split === "cells") for (const part of cellsOf(cell)) found.add(part);
    else {
      const [word, others] = clue && !plain ? firstForm(cell) : [cell];
      if (others) found.parts.add(others);
      found.add(word, clue);
    }
  }
  function addRow(row: Row): void {
    if (isEveryCell) for (const cell of row.cells) add(cell);
    else for (const [table, { at }] of taken.entries()) add(row.cells[at], clueIn(row, table));
    if (plain && !isEveryCell)
      found.numbers += row.cells.toSpliced(taken[0]?.at ?? 0, 1).filter(isNumber).length;
  }
  // Among short words with clues, a phrase that lacks even the separator is a note, or a clue's end.
  const isLoose = ({ cells }: Row) =>
    cells.length === 1 && countWords(secretIn(cells.join(""))?.secret ?? "") > 2;
  const [hasClues, isProse] = [
    clues[0] && !isEveryCell && words.size < 3,
    notesIn(plain ? [] : rows),
  ];
  takeRows(sheet, found, {
    titles,
    header: header && { text: header.text, entry: [header.cells[words.at], clueIn(header, 0)] },
    isNumberHeading: (row) => filled(row).length === 1 && hasNumber(row.cells.join("")),
    isNote: (row) =>
      !split && ((hasClues && isLoose(row)) || (filled(row).length === 1 && isProse(row))),
    keeping,
    addRow,
  });

  const used = columns.filter(({ at, cells }) => cells.length > 0 && !(runsOn && at > last));
  if (isEveryCell) found.split = split ?? "cells";
  else if (used.length > 1) {
    const given = clues.filter((one) => one !== undefined);
    const unused = used.filter((one) => !taken.includes(one) && !given.includes(one));
    found.said.push(coded("read-columns", { columns: listed(taken) }));
    if (given.length > 0) found.said.push(coded("read-clues", { column: listed(given) }));
    if (unused.length > 0) found.said.push(coded("unused-columns", { columns: listed(unused) }));
    found.table = { columns: columns.map(nameOf), column: words.at + 1 };
    found.isLabelled = words.role === "word";
  }
  if (texts.length > 1) found.ways.push(coded("way-column"));

  const [written, asWords] = [clues[0]?.cells ?? [], coded("doubt-cells")];
  const finest = [...words.cells, ...written].some((cell) => /\p{L} \p{L}/u.test(cell))
    ? "cells"
    : "words";
  const areRuns = most(written, (cell) => /^(?:[^\s,]+(?: [^\s,]+)?, ?){2}/.test(cell));
  if (otherWords && !isEveryCell)
    found.doubt(coded("doubt-column", { column: called(otherWords) }), byColumn(otherWords));
  if (isOpen && !isGrid) found.doubt(asWords, { split: finest });
  if (isTyped && areRuns) found.doubt(asWords, { column: "2", split: finest });
  if (sheet.partedBy === "line" && written.every(secretIn))
    found.doubt(asWords, { split: "lines" });
  if (verdict !== "header") found.doubtTitles(titles.concat(header ?? []), keeping, words.at);
  if (verdict === "likely entry") found.doubtEntry(rows[at]?.cells[words.at] ?? "");
  return true;
}
