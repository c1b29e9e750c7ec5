/** Lays a text out in rows and cells, by the separator that most of its lines have. */
import { decodeHTML } from "entities/decode";
import Papa from "papaparse";
import { exactRole, roleOf } from "./column-names.ts";
import { countWords, ENDING, FORMS, GRAMMAR, MARKER, SLASH, secretIn } from "./entry.ts";
import type { Row } from "./findings.ts";

export interface Sheet {
  /** Visits the rows until told to stop, without holding them all. */
  each(visit: (row: Row) => unknown): void;
  /** What parts the cells. A mark such as a colon stands only between a word and its clue. */
  partedBy?: "mark" | "gap" | "delimiter" | "line";
  /** Set where the format says what the columns are called: nothing, if it is empty. */
  header?: readonly string[] | undefined;
  /** What the file has besides its rows, such as the title of a JSON list. */
  besides?: readonly string[];
}

/** A layout is judged from this many rows, and so much of each. */
const SAMPLE = { rows: 300, cells: 100, width: 1000 };
const STOP = Symbol();

export const filled = ({ cells }: Row) => cells.filter(Boolean);

export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown) =>
  items.filter(test).length * 2 > items.length;

/** A rule, an empty row, the fence round text from a chat, or Excel's "sep=;". */
export const isFiller = (text: string) => /^(?:[-=_*~#\s,;|:"]*|```\w*|"?sep=.?"?)$/.test(text);

/** A comment, "[BIRDS]", "Birds:" or "Name: ____". */
export const isHeading = (text: string) =>
  /^(?:#(?![\d\s]*[,;\t]|\d|N\/A|[A-Z/0]+[!?][,;\t])|\/[/*]|; \S+ [^;]*$|\[[\p{L}\d ]+\]$|[-=]{2}.*[-=]{2}$)/u.test(
    text,
  ) ||
  (text.length < 200 && /^[^,;\t|]*:[\s_.,;]*$|^[\p{L} ]+: ?_{3,}(?: +\p{L}+:.*)?$/u.test(text));

/** The label of "Week 1: cat, dog" or "Words: cat, dog". In "glad: happy, merry" it is the word. */
export function labelOf(text: string): string | undefined {
  const [, label] = /^([^:,;\t]{1,40}):(?= ?[^\s,]+(?: [^\s,]+)?, ?\S)/.exec(text) ?? [];
  const isLabel =
    label && (/\p{L} \d/u.test(label) || (/s$/i.test(label) && roleOf(label) === "word"));
  return isLabel ? label : undefined;
}

/** The first rows that could be entries. */
export function sampleOf(sheet: Sheet): Row[] {
  const rows: Row[] = [];
  const cut = (text: string) => text.slice(0, SAMPLE.width);
  let apart = false;
  sheet.each((row) => {
    const isEmpty = isFiller(row.text);
    if (!isEmpty && !isHeading(row.text)) {
      const cells = row.cells.slice(0, SAMPLE.cells).map(cut);
      rows.push({ ...row, text: cut(row.text), cells, apart: apart || row.apart });
    }
    apart = isEmpty;
    return rows.length === SAMPLE.rows && STOP;
  });
  return rows;
}

export function sheetOf(rows: readonly Row[], rest?: Omit<Sheet, "each">): Sheet {
  return { each: (visit) => void rows.some((row) => row.text && visit(row) === STOP), ...rest };
}

export const withCells = (sheet: Sheet, cellsOf: (row: Row) => readonly string[]): Sheet => ({
  ...sheet,
  each: (visit) => sheet.each((row) => visit({ ...row, cells: cellsOf(row) })),
});

/** Each line as a row of one cell. */
export function linesOf(whole: string): Sheet {
  function each(visit: (row: Row) => unknown): void {
    let apart = false;
    for (let [line, from] = [1, 0]; from < whole.length; line++) {
      const end = whole.indexOf("\n", from) + 1 || whole.length;
      const text = whole.slice(from, end).trim();
      if (text && visit({ line, text, cells: [text], apart }) === STOP) return;
      apart = !text;
      from = end;
    }
  }
  return { each };
}

export function delimited(written: string, delimiter: string): Sheet {
  const whole = written.replace(new RegExp(`[${delimiter}] {1,9}"`, "g"), `${delimiter}"`);
  const options = { delimiter, newline: "\n", fastMode: false } as const;
  let quoteChar = '"';
  // Quizlet and people write a quotation mark as it is, which would swallow the rows after it.
  if (whole.includes('"')) {
    Papa.parse(whole, {
      ...options,
      step({ errors }, parser) {
        if (errors.length === 0) return;
        quoteChar = "\0";
        parser.abort();
      },
    });
  }
  function each(visit: (row: Row) => unknown): void {
    let [line, from, apart] = [1, 0, false];
    Papa.parse<string[]>(whole, {
      ...options,
      quoteChar,
      step({ data, meta }, parser) {
        const source = whole.slice(from, meta.cursor);
        const [text, cells] = [source.trim(), data.map((cell) => cell.trim())];
        if (text && visit({ line, text, cells, apart }) === STOP) parser.abort();
        apart = !text;
        from = meta.cursor;
        line += source.split("\n").length - 1;
      },
    });
  }
  return { each, partedBy: "delimiter" };
}

const TAG = /<\/?[a-z][^<>]*>/gi;

export function withoutHtml(cell: string): string {
  const spaced = cell.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(TAG, "").replace(/\[sound:[^[\]]*\]/g, "")).trim();
}

/** A list's numbers may have no full stop after them, if most of its lines have one. */
export function unmarker(sample: readonly Row[]): (text: string) => string {
  const bare = /^\d{1,4} +(?=\p{L})/u;
  const isBare = sample.length > 1 && most(sample, ({ text }) => bare.test(text));
  return (text) => text.replace(isBare && bare.test(text) ? bare : MARKER, "");
}

const DELIMITERS = ["\t", ";", ",", "|"];
const GAP = /(?<=[\p{L}\d.)]) {2,}(?=[\p{L}\d(])/u;
const BRACKET = / \((?=[^()]*\)\.?$)/;
/** What may stand between a word and its clue. The dash of "north–south" is a hyphen. */
const MARKS = [
  /(?<!\d)[:：]+|\s[-–—=]{1,2}>?\s|[-=]>|[—=→]|(?<!\p{L})–|–(?!\p{L})|–(?=an? |\p{L}+ \p{L}+ \S)|(?<=\p{L})- |\/{2,}|#{2,}|@@| [/~] |\.{3,}|…+/u,
  new RegExp(
    ` (?:${GRAMMAR}\\.|\\((?:${GRAMMAR}|noun|verb|adjective|adverb)\\.?\\)) (?=\\p{L})`,
    "u",
  ),
  // A pronunciation.
  / [/[][^/[\]]{1,40}[/\]] (?=\p{L})/u,
  // A hyphen or a slash with several words after it.
  /(?<=^\p{L}{3,30})[-/](?=\p{L}+ \S+ \S)/u,
  // A change of case: "APPLE a fruit", or "because I left because it rained."
  /(?<=^\p{Lu}{2,30}) (?=\p{Lu}?\p{Ll}|A )|(?<=^\p{Ll}{1,30}) (?=\p{Lu}.* .*[.!?]$)/u,
];

const FORMS_BEFORE_CLUE = new RegExp(`${FORMS.source}(?= [-–—=] |: |;\\S)`, "u");

/** Lines hold several entries if most have the mark in each piece between wide gaps or commas. */
function sideBySide(lines: Sheet, mark: RegExp): Sheet {
  function rowsOf(row: Row): Row[] {
    if (row.text.length > SAMPLE.width) return [row];
    // A clue may have a colon of its own after a comma: "a naming word, example: dog".
    const pieces = row.text.split(row.text.includes(":") ? / {3,}/ : / {3,}|[,;] /);
    const isEntry = (piece: string) => secretIn(piece.slice(0, Math.max(piece.search(mark), 0)));
    return pieces.length > 1 && pieces.every(isEntry)
      ? pieces.map((text) => ({ ...row, text }))
      : [row];
  }
  if (!most(sampleOf(lines), (row) => rowsOf(row).length > 1)) return lines;
  return {
    each: (visit) => lines.each((row) => rowsOf(row).some((one) => visit(one) === STOP) && STOP),
  };
}

function parted(lines: Sheet, mark: RegExp, unmarked: (text: string) => string): Sheet {
  const sheet = withCells(mark === MARKS[0] ? sideBySide(lines, mark) : lines, ({ text }) => {
    const entry = unmarked(text);
    if (mark === GAP) return entry.split(GAP);
    const found = mark.exec(entry.slice(0, SAMPLE.width)) ?? /\t/.exec(entry);
    if (!found) return [entry];
    const clue = entry.slice(found.index + found[0].length).trim();
    const word = entry.slice(0, found.index).trim();
    return [word, mark === BRACKET ? clue.replace(/\)\.?$/, "") : clue];
  });
  return { ...sheet, partedBy: mark === GAP ? "gap" : mark === SLASH ? "delimiter" : "mark" };
}

/** Of the separators that half the lines have: a tab, else the commonest, else the leftmost. */
function bySeparator(whole: string, sample: readonly Row[]): Sheet | undefined {
  const unmarked = unmarker(sample);
  const hidden = new RegExp(`"[^"]*"|${TAG.source}|${ENDING.source}`, "gu");
  const lines = sample.map(({ text }) =>
    labelOf(text) ? "" : unmarked(text).replace(FORMS_BEFORE_CLUE, "$1").replace(hidden, "x"),
  );
  const outside = lines.map((line) => line.replace(/(?<=\()[^()]{12,}(?=\))|,(?=[^()]*\))/g, "x"));
  const [top = ""] = lines;
  const [best] = [...DELIMITERS, ...MARKS, GAP, SLASH]
    .map((by) => {
      const places = outside.map((line) =>
        typeof by === "string" ? line.indexOf(by) : line.search(by),
      );
      const found = places.filter((at) => at >= 0);
      return { by, count: found.length, place: found.reduce((sum, at) => sum + at, 0) };
    })
    .filter(({ by, count }) => count * 2 >= lines.length || areWordAndClue(top.split(by, 2)))
    .sort((a, b) => +(b.by === "\t") - +(a.by === "\t") || b.count - a.count || a.place - b.place);
  const hasAside = (line: string) =>
    BRACKET.test(line) && (secretIn(line)?.aside || !secretIn(line));
  const by = best?.by ?? (most(lines, hasAside) ? BRACKET : undefined);
  if (typeof by !== "string") return by && parted(linesOf(whole), by, unmarked);
  const sheet = delimited(whole, by);
  // Flash cards have tags round their words, or anywhere if they are parted by tabs.
  const isHtml = sample.some(({ text }) =>
    (by === "\t" ? /<\/?(?:[biu]|br|div|span|img|font)\b/ : /^"?<[a-z]/).test(text),
  );
  if (isHtml)
    return { ...withCells(sheet, ({ cells }) => cells.map(withoutHtml)), partedBy: "mark" };
  const isSpaced = by === "," && !lines.some((line) => /,\S/.test(line));
  return isSpaced ? { ...sheet, partedBy: "gap" } : sheet;
}

const areWordAndClue = (cells: string[]) => cells.map(exactRole).join() === "word,clue";

/** A card's fields on lines of their own, as "Word: fig" and "Clue: a fruit", or "Q:" and "A:". */
function byFields(lines: Sheet, sample: readonly Row[]): Sheet | undefined {
  const fieldOf = ({ text }: Row) =>
    /^(\p{L}{1,20}) ?: ?(.*)/u.exec(text.replace(MARKER, "")) ?? [];
  const all = sample.flatMap((row) => fieldOf(row)[1] ?? []);
  const names = [...new Set(all.filter((name, at) => all.indexOf(name) < at))];
  const header = names.map((name) => (name === "Q" ? "Question" : name === "A" ? "Answer" : name));
  const wordsAt = header.findIndex((name) => /word|answer/.test(roleOf(name) ?? ""));
  const isField = (row: Row) => names.includes(fieldOf(row)[1] ?? "");
  if (wordsAt < 0 || names.length < 2 || !most(sample, isField)) return undefined;
  const rows: (Row & { cells: string[]; rest: Row[] })[] = [];
  let card: (typeof rows)[number] | undefined;
  lines.each((row) => {
    const [, name = "", value = row.text] = isField(row) ? fieldOf(row) : [];
    const at = name ? names.indexOf(name) : wordsAt;
    if (name && card && !card.cells[at]) card.rest.push(row);
    else card = rows[rows.push({ ...row, cells: names.map(() => ""), rest: [] }) - 1];
    card?.cells.splice(at, 1, value);
    if (!name) card = undefined;
  });
  return sheetOf(rows, { header });
}

/** Each word on a line, with a longer clue on the next. */
function byPairsOfLines(lines: Sheet, sample: readonly Row[]): Sheet | undefined {
  const body = sample.slice(sample.length % 2);
  const sizeOf = (row?: Row) => countWords(row?.text.replace(MARKER, "") ?? "");
  const fits = (row: Row, at: number) =>
    at % 2 ? sizeOf(row) > sizeOf(body[at - 1]) : sizeOf(row) < 3 && secretIn(row.text);
  const clues = body.filter((_, at) => at % 2);
  if (clues.length < 2 || !body.every(fits) || !most(clues, (row) => sizeOf(row) > 2))
    return undefined;
  const rows: Row[] = [];
  lines.each((row) => {
    const last = rows.at(-1);
    const isOpen = last && !last.rest && last.line >= (body[0]?.line ?? 0) && !isHeading(last.text);
    if (!isOpen || sizeOf(row) <= sizeOf(last)) rows.push(row);
    else rows.splice(-1, 1, { ...last, cells: [last.text, row.text], rest: [row] });
  });
  return sheetOf(rows, { partedBy: "line" });
}

/** A text as a sheet, if it has columns. */
export function sheetIn(whole: string, mayPairLines: boolean): Sheet | undefined {
  const lines = linesOf(whole);
  const sample = sampleOf(lines);
  // One huge line is a run of words, and is not worth the memory of its cells.
  if (sample.length === 0 || (sample.length < 3 && whole.length > 20_000)) return undefined;
  // Nor are there columns in one line of words with both commas and semicolons between them.
  const isMixed = /^(?=.*,)(?=.*;)(?: ?[^\s,;]+[,;])+ ?[^\s,;]*$/.test(sample[0]?.text ?? "");
  if (sample.length === 1 && isMixed) return undefined;
  const pairs = mayPairLines ? byPairsOfLines(lines, sample) : undefined;
  return byFields(lines, sample) ?? pairs ?? bySeparator(whole, sample);
}

/** A sheet whose two rows begin with "Word" and "Clue", turned into columns. */
export function upright(sheet: Sheet): Sheet {
  const [words, clues, more] = sampleOf(sheet);
  if (!words || !clues || more || filled(clues).length < 3) return sheet;
  const [header = [], ...table] = words.cells.map((word, at) => [word, clues.cells[at] ?? ""]);
  const rows = table.map((cells) => ({ ...words, text: cells.join("\t"), cells }));
  return areWordAndClue(header) ? sheetOf(rows, { header }) : sheet;
}
