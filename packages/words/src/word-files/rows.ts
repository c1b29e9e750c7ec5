/** A file as rows of cells, and the lines that are headings wherever they stand. */
import Papa from "papaparse";
import { MARKER } from "./entry.ts";

/** A line of text or a row of a sheet that is not empty. */
export interface Row {
  line: number;
  text: string;
  cells: readonly string[];
  /** Whether an empty line comes before it. */
  apart?: boolean;
  /** The further lines of a card. */
  rest?: Row[];
}

export interface Sheet {
  /** Visits the rows until `visit` gives true. A file may have too many to hold. */
  each(visit: (row: Row) => unknown): void;
  /** Whether a mark such as a colon parts the cells, which stands only before a clue. */
  isTyped?: boolean;
  /** Whether the cells are parted as a list's words are: by a comma and a space, or a wide gap. */
  isSpaced?: boolean;
  /** Set where the format says what the columns are called: nothing, if it is empty. */
  header?: readonly string[] | undefined;
}

/** A layout is judged from this many rows, and so much of each. */
const SAMPLE = { rows: 500, cells: 100, width: 1000 };

export const filled = ({ cells }: Row) => cells.filter(Boolean);
export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown) =>
  items.filter(test).length * 2 > items.length;
export const median = (numbers: number[]) =>
  numbers.sort((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0;

/** A rule, an empty row, the fence round text from a chat, or Excel's "sep=;". */
export const isFiller = (text: string) => /^(?:[-=_*~#\s,;|:"]*|```\w*|"?sep=.?"?)$/.test(text);

const COMMENT =
  /^(?:#(?![\d\s]*[,;\t]|\d|N\/A|[A-Z/0]+[!?][,;\t])|\/[/*]|; \S+ [^;]*$|\[[\p{L}\d ]+\]$|[-=]{2}.*[-=]{2}$)/u;
const LABEL = /^[^,;\t|]*:[\s_.,;]*$|^[\p{L} ]+: ?_{3,}(?: +\p{L}+:.*)?$/u;

/** A comment, "[BIRDS]", "Birds:" or "Name: ____". */
export const isHeading = (text: string) =>
  COMMENT.test(text) || (text.length < 200 && LABEL.test(text));

/** One cell that still has a number once its list number is gone, as "Week 3". */
export function isNumbered(row: Row): boolean {
  const [cell = "", more] = filled(row);
  const text = more || cell.length > 200 ? "" : cell.replace(MARKER, "");
  return /\p{L}.*\s#?\d|^\d\S*\s.*\p{L}/u.test(text) && !/[,;\t|(]|: |\d[.)] ?\p{L}/u.test(text);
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
    return rows.length === SAMPLE.rows;
  });
  return rows;
}

export const withCells = (sheet: Sheet, cellsOf: (row: Row) => readonly string[]): Sheet => ({
  each: (visit) => sheet.each((row) => visit({ ...row, cells: cellsOf(row) })),
});

export function tableOf(table: readonly (readonly string[])[]): Sheet {
  const rows = table.map((cells, at) => {
    const text = cells.filter(Boolean).join("\t").replaceAll("\n", " ");
    return { line: at + 1, text, cells, apart: table[at - 1]?.some(Boolean) === false };
  });
  return { each: (visit) => rows.some((row) => row.text && visit(row)) };
}

/** Each line as a row of one cell. */
export const linesOf = (whole: string): Sheet => ({
  each(visit) {
    for (let [line, from, apart] = [1, 0, false]; from < whole.length; line++) {
      const end = whole.indexOf("\n", from) + 1 || whole.length;
      const text = whole.slice(from, end).trim();
      if (text && visit({ line, text, cells: [text], apart })) return;
      [apart, from] = [!text, end];
    }
  },
});

export function delimited(written: string, delimiter: string): Sheet {
  const whole = written.replace(new RegExp(`[${delimiter}] {1,9}"`, "g"), `${delimiter}"`);
  const options = { delimiter, newline: "\n", fastMode: false } as const;
  let quoteChar = '"';
  // Quizlet and people write a quotation mark as it is, which would swallow the rows after it.
  function checkQuotes({ errors }: Papa.ParseStepResult<unknown>): void {
    if (errors.length > 0) quoteChar = "\0";
  }
  if (whole.includes('"')) Papa.parse(whole, { ...options, step: checkQuotes });
  function each(visit: (row: Row) => unknown): void {
    let [line, from, apart] = [1, 0, false];
    function step({ data, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
      const source = whole.slice(from, meta.cursor);
      const [text, cells] = [source.trim(), data.map((cell) => cell.trim())];
      if (text && visit({ line, text, cells, apart })) parser.abort();
      [apart, from] = [!text, meta.cursor];
      line += source.split("\n").length - 1;
    }
    Papa.parse(whole, { ...options, quoteChar, step });
  }
  return { each };
}
