/** Finds what separates a text's columns, and gives its rows. */
import Papa from "papaparse";
import { isPlainHeading, linesOf, SAMPLE, sampleOf } from "./headings.ts";
import { speaksOfList } from "./labels.ts";
import { isComment, MARKER } from "./secret.ts";

export type SheetRow = readonly string[];

export interface Worksheet {
  /** Visits the rows that are not empty until told to stop, without holding them all. */
  each(visit: (row: SheetRow) => "stop" | undefined): void;
  /** Set where the format itself says whether the first row names the columns. */
  hasHeader?: boolean | undefined;
  /** Set where two columns are likelier to be a run of words than words and their clues. */
  loose?: boolean;
  /** The names that the rows were grouped under. */
  titles?: string[];
}

export function sheetOf(rows: readonly SheetRow[], hasHeader?: boolean): Worksheet {
  const each: Worksheet["each"] = (visit) =>
    void rows.some((row) => row.some(Boolean) && visit(row));
  return { each, hasHeader };
}

/** No more columns than these are looked at. */
export const WIDEST = 100;

export function firstRows(sheet: Worksheet): SheetRow[] {
  const rows: SheetRow[] = [];
  sheet.each((row) => {
    const cells = row.slice(0, WIDEST).map((cell) => cell.slice(0, SAMPLE.width));
    if (!isComment(row.join(","))) rows.push(cells);
    return rows.length < SAMPLE.lines ? undefined : "stop";
  });
  return rows;
}

function hasBrokenQuotes(text: string, delimiter: string): boolean {
  let broken = false;
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    step({ errors }, parser) {
      broken ||= errors.length > 0;
      if (broken) parser.abort();
    },
  });
  return broken;
}

export function delimited(written: string, delimiter: string): Worksheet {
  const text = written.replace(new RegExp(`[${delimiter}] {1,9}"`, "g"), `${delimiter}"`);
  // Quizlet and people write a quotation mark as it is, which would swallow the rows after it.
  const quoteChar = text.includes('"') && hasBrokenQuotes(text, delimiter) ? "\0" : '"';
  const each: Worksheet["each"] = (visit) =>
    Papa.parse<string[]>(text, {
      delimiter,
      quoteChar,
      newline: "\n",
      fastMode: false,
      step({ data }, parser) {
        const row = data.map((cell) => cell.trim());
        if (row.some((cell) => /[^-:=]/.test(cell)) && visit(row)) parser.abort();
      },
    });
  return { each };
}

/** Lines such as "word: clue", which are parted once; or lines in columns of spaces. */
export function parted(text: string, gap: RegExp): Worksheet {
  const loose = gap === SPACES;
  function each(visit: Parameters<Worksheet["each"]>[0]): void {
    for (const line of linesOf(text)) {
      const entry = line.text.replace(MARKER, "");
      const { index = entry.length, 0: found = "" } = gap.exec(entry) ?? {};
      const row = loose
        ? entry.split(gap)
        : [entry.slice(0, index), entry.slice(index + found.length)];
      const isTitle =
        isPlainHeading(line.text) ||
        (/^\w+ ?:/.test(entry) && speaksOfList(entry) && /_/.test(entry));
      if (visit(isTitle ? [`# ${line.text}`] : row.map((cell) => cell.trim()))) return;
    }
  }
  return { each, loose };
}

const SPACES = / {2,}/;
/** As in "brisk (adj.) quick and lively". */
const PART_OF_SPEECH =
  / (?:(?:n|v|adj|adv)\.|\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)) (?=\p{L})/u;
/** As in "because I left because it rained." */
const SENTENCE = /(?<=^\p{Ll}{1,30}) (?=\p{Lu}.* .*[.!?]$)/u;
const DELIMITERS = ["\t", ";", ",", "|"];
const GAPS = [
  /(?<!\d)[:：]|\s[-–—=]{1,2}>?\s|[–—=]|(?<=\p{L})(?:- | → )/u,
  SPACES,
  PART_OF_SPEECH,
  SENTENCE,
];
/** A row this long is a run of words, and is not worth the memory of its cells. */
const HAS_LONG_LINE = /^.{20000}/m;

/** The text as a sheet, by the separator that most lines have; of equals, the one that comes first. */
export function findSheet(text: string): Worksheet | undefined {
  const lines = sampleOf(text)
    .filter((line) => !isPlainHeading(line.text))
    .map((line) => line.text.replace(MARKER, "").replace(/"[^"]*"|\([^()]*\)/g, "x"));
  const [best] = [...DELIMITERS, ...GAPS]
    .map((gap) => {
      const found = lines.map((line) =>
        typeof gap === "string" ? line.indexOf(gap) : line.search(gap),
      );
      const places = found.filter((at) => at >= 0);
      const count = places.length * (gap === "\t" ? 1.5 : 1);
      return { gap, count, place: places.reduce((sum, at) => sum + at, 0) };
    })
    .sort((a, b) => b.count - a.count || a.place - b.place);
  if (!best || best.count * 2 < lines.length || HAS_LONG_LINE.test(text)) return undefined;
  if (typeof best.gap !== "string") return parted(text, best.gap);
  const loose = best.gap === "," && lines.every((line) => !/,\S/.test(line));
  return { ...delimited(text, best.gap), loose };
}
