/** Reads a table: finds its columns of words and of clues, or that every cell is a word. */

import { ARTICLE } from "../clue.ts";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { exactRole, isNamed, isSeries, type Role, roleOf } from "./column-names.ts";
import { firstForm, isCapitalised, isNumber, secretIn, sizeOf } from "./entry.ts";
import { excerpt, type Findings } from "./findings.ts";
import { piecesOf, readList } from "./plain-list.ts";
import { filled, median, most, type Row } from "./rows.ts";
import type { Body } from "./titles.ts";

function columnsOf(headings: readonly string[], rows: readonly Row[]) {
  const length = Math.max(headings.length, ...rows.map(({ cells }) => cells.length));
  // Further right than the first text, words between commas are a clue's synonyms.
  const first = rows[0]?.cells.findIndex(sizeOf);
  return Array.from({ length }, (_, at) => {
    const [heading, cells] = [headings[at] ?? "", rows.flatMap(({ cells }) => cells[at] || [])];
    // A topic or a gender says the same of many rows.
    const repeats = new Set(cells).size * 3 <= cells.length * 2 && cells.length > 2;
    const size = median(cells.map((cell) => sizeOf(at === first ? firstForm(cell)[0] : cell)));
    return { at, heading, role: roleOf(heading), cells, repeats, size };
  });
}

type Column = ReturnType<typeof columnsOf>[number];

const textsOf = (columns: readonly Column[]) => columns.filter(({ size }) => size > 0);
const nameOf = ({ heading, cells }: Column) => excerpt(heading || (cells[0] ?? ""));
const called = (column: Column) => coded("column", { number: column.at + 1, name: nameOf(column) });
const listed = (some: readonly Column[]) =>
  ({ items: some.slice(0, 12).map(called), joiner: "and" }) as const;
const headed = (columns: readonly Column[], wanted: Role) =>
  columns.find(({ heading }) => exactRole(heading) === wanted) ??
  columns.find(({ role }) => role === wanted);
/** Articles, endings and other forms show which language is being learnt. */
const grammarIn = ({ cells }: Column) =>
  cells.filter((cell) => ARTICLE.test(firstForm(cell)[0]) || /\/\p{L}\b|, [-¨]|^\(/u.test(cell))
    .length;

function askedColumn(columns: readonly Column[], asked: string): Column {
  const column =
    columns[Number(asked) - 1] ?? columns.find(({ heading }) => isNamed(heading, asked));
  if (column) return column;
  const items = columns.slice(0, 12).map((each) => `${each.at + 1} (${nameOf(each)})`);
  const values = { column: excerpt(asked), columns: { items, joiner: "or" } } as const;
  throw new WordsError("no-words", coded("no-such-column", values));
}

/** The column that is headed so, else the first of short entries; and another that it might be. */
function wordColumn(texts: readonly Column[], isTyped: boolean): [words?: Column, other?: Column] {
  const fullest = Math.max(...texts.map(({ cells }) => cells.length));
  const fit = texts.filter(
    (one) => one.size < 99 && !one.repeats && one.cells.length * 2 > fullest,
  );
  const exact = texts.find(({ heading }) => /^words?$/i.test(heading));
  const named = exact ?? headed(fit, "word") ?? headed(fit, "answer") ?? headed(texts, "word");
  if (named) return [named];
  const languages = fit.filter(({ role }) => role === "language");
  const open = languages[1] ? languages : fit.filter(({ role }) => !role || role === "language");
  const [first = texts[0], ...rest] = open;
  const single = rest.find(({ size }) => size === 1);
  if (!first) return [];
  if (single && first.size > 2) return [single, first];
  const rival =
    languages[1] ?? single ?? rest.find((one) => most(one.cells, (cell) => ARTICLE.test(cell)));
  // Before a colon or a dash stands the word.
  const isClear = (isTyped && first.size < 2) || (rival && grammarIn(first) > grammarIn(rival));
  return [first, isClear ? undefined : rival];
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
function tablesIn(columns: Column[]): Column[][] {
  const texts = textsOf(columns);
  const isEmpty = ({ heading, cells }: Column) => !heading && cells.length === 0;
  const alternate = texts.every(({ heading, size }, i) => !heading && size > 1 === i % 2 > 0);
  const cuts = [
    texts.filter(({ heading }) => heading && heading === texts[0]?.heading),
    texts.filter(({ at }, i) => i === 0 || columns.slice(texts[i - 1]?.at, at).some(isEmpty)),
    texts.filter((_, i) => alternate && i % 2 === 0),
  ].map((starts) => starts.map(({ at }, i) => columns.slice(at, starts[i + 1]?.at)));
  const areWhole = (cut: Column[][]) => cut.every((table) => textsOf(table).length > 1);
  return cuts.find((cut, i) => cut.length > 1 && (i === 0 || areWhole(cut))) ?? [columns];
}

/** Whether the cells after the first could as well be more words as clues. */
function mayAllBeWords(texts: readonly Column[]): boolean {
  const [first, second, third] = texts;
  if (!first || !second) return false;
  if (first.cells.some((cell) => secretIn(cell)?.tail || firstForm(cell)[1])) return false;
  if (third) return texts.every(({ size, repeats }) => size < 3 && !repeats);
  const isShort = first.size < 3 && second.cells.every((cell) => sizeOf(cell) < 3);
  return isShort && (second.size <= first.size || second.cells.length < 2);
}

/** Reads any sheet. One with a single column, or with only words, is a list. */
export function readTable(body: Body, found: Findings) {
  const { column: asked, split, plain } = found.choices;
  const { header, entries: rows } = body;
  const { isTyped = false, isSpaced, header: given } = body.sheet;
  const wide = rows.filter((row) => filled(row).length > 1);
  const headings = given ?? header?.cells ?? [];
  const columns = columnsOf(headings, wide.length * 2 < rows.length ? rows : wide);
  const texts = textsOf(columns);
  if (!given && columns.length < 2 && !header && (asked ?? "1") !== "1")
    throw new WordsError("no-words", coded("no-columns", { file: found.file }));
  const [words, rival] = asked ? [askedColumn(columns, asked)] : wordColumn(texts, isTyped);
  if (!words || (!given && !header?.cells[1] && !wide[0])) return readList(body, found);
  const tables = asked && words !== texts[1] ? [columns] : tablesIn(columns);
  const byColumn = ({ at }: Column) => ({ column: String(at + 1) });

  // Unless something names the columns, cells that all look like words may be a list of them.
  const hasNames =
    (body.isSure || headings.every(isCapitalised)) && columns.some((one) => one.role);
  const mayBeList = !asked && !given && !hasNames;
  const isOpen = mayBeList && !isTyped && tables.length < 2 && mayAllBeWords(texts);
  const isList =
    texts.slice(1).some(({ cells }) => most(cells, (cell) => /^\d/.test(cell))) ||
    (header ? texts.every(({ heading }) => isSeries(heading)) : wide.length < 2);
  const isGrid = isOpen && (plain || isList || texts.length > 2 || isSpaced);
  if (texts.length > 1) found.ways.push(coded("way-column"));
  if (isGrid && !isList && !split)
    found.doubt(coded("doubt-table", { column: called(words) }), byColumn(words));
  if (split ? split !== "lines" && mayBeList : isGrid) return readList(body, found, true);

  // Each table has its words where the first has.
  const place = Math.max(...tables.map((table) => textsOf(table).indexOf(words)));
  const taken = tables.map((table) => (tables[1] && textsOf(table)[place]) || words);
  const clues = tables.map((table, i) => clueColumn(table, taken[i] ?? words));
  // A comma in a last column that was typed without quotes starts no new one.
  const last = Math.min(
    ...(header ? [header] : wide).map((one) => one.cells.findLastIndex(Boolean)),
  );
  const runsOn = !given && tables.length < 2 && clues[0]?.at === last;

  function add(cell = "", clue = ""): void {
    const [word, others] = clue && !plain ? firstForm(cell) : [cell];
    if (others) found.parts.add(others);
    if (split === "words") found.addWords(cell);
    else for (const piece of split === "cells" ? piecesOf(cell) : [word]) found.add(piece, clue);
  }
  body.takeAll(({ cells }) => {
    const runOn = runsOn ? cells.slice(last).filter(Boolean).join(", ") : undefined;
    for (const [i, { at }] of taken.entries()) add(cells[at], runOn ?? cells[clues[i]?.at ?? -1]);
    if (plain) found.numbers += cells.toSpliced(words.at, 1).filter(isNumber).length;
  });

  const used = columns.filter(({ at, cells }) => cells.length > 0 && !(runsOn && at > last));
  const unused = used.filter((one) => !taken.includes(one) && !clues.includes(one));
  if (used.length > 1) {
    found.said.push(coded("read-columns", { columns: listed(taken) }));
    if (clues[0])
      found.said.push(coded("read-clues", { column: listed(clues.flatMap((one) => one ?? [])) }));
    if (unused[0]) found.said.push(coded("unused-columns", { columns: listed(unused) }));
    found.table = { columns: columns.map(nameOf), column: words.at + 1 };
  }

  const [written, asWords] = [clues[0]?.cells ?? [], coded("doubt-cells")];
  const hasPhrases = [...words.cells, ...written].some((cell) => /\p{L} \p{L}/u.test(cell));
  const finest = hasPhrases ? "cells" : "words";
  if (isOpen) found.doubt(asWords, { split: finest });
  if (rival) found.doubt(coded("doubt-column", { column: called(rival) }), byColumn(rival));
  if (isTyped && most(written, (cell) => /^(?:[^\s,]+(?: [^\s,]+)?, ?){2}/.test(cell)))
    found.doubt(asWords, { column: "2", split: finest });
  if (rows.some(({ rest }) => rest) && isTyped && written.every(secretIn))
    found.doubt(asWords, { split: "lines" });
}
