/** Chooses a table's columns of words and of clues. */
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { excerpt } from "./gathering.ts";
import { cellsAt, isNamed } from "./header.ts";
import { isTick, type Label, labelOf } from "./labels.ts";
import { MARKER, secretIn } from "./secret.ts";
import type { SheetRow } from "./sheet.ts";
import { countWords, isNumber, shareOf } from "./tokens.ts";

export interface Column {
  at: number;
  heading: string;
  label: Label | undefined;
  cells: string[];
  /** Whether it has more than numbers, dates and ticks. */
  isText: boolean;
  /** The share of its cells that differ. */
  variety: number;
  /** How like a column of secrets it is, from 0 to 1. */
  wordiness: number;
  /** The share of its cells that have several words. */
  prose: number;
  isNumbered: boolean;
}

export function columnsOf(header: SheetRow, rows: readonly SheetRow[]): Column[] {
  const width = Math.max(header.length, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, at) => {
    const [cells, heading] = [cellsAt(rows, at), header[at] ?? ""];
    const isText = shareOf(cells, (cell) => !isTick(cell) && !isNumber(cell)) > 0.3;
    const variety = new Set(cells).size / (cells.length || 1);
    const lengths = cells.map((cell) => countWords(secretIn(cell)?.secret ?? "") || 99);
    const short =
      (shareOf(lengths, (words) => words < 3) + shareOf(lengths, (words) => words < 4)) / 2;
    const wordiness = isText ? (short * variety * cells.length) / rows.length : 0;
    const prose = shareOf(cells, (cell) => countWords(cell.replace(MARKER, "")) > 1);
    const isNumbered = shareOf(cells, (cell) => /^\d/.test(cell) && secretIn(cell)) > 0.5;
    return {
      at,
      heading,
      label: labelOf(heading),
      cells,
      isText,
      variety,
      wordiness,
      prose,
      isNumbered,
    };
  });
}

export const nameOf = ({ heading, cells }: Column) => excerpt(heading || (cells[0] ?? ""));

export function askedColumn(columns: readonly Column[], asked: string): Column {
  const isNumber = /^\d+$/.test(asked);
  const column = isNumber
    ? columns[Number(asked) - 1]
    : columns.find(({ heading }) => isNamed(heading, asked));
  if (column) return column;
  const items = columns.slice(0, 12).map((each) => `${each.at + 1} (${nameOf(each)})`);
  const values = { column: excerpt(asked), columns: { items, joiner: "or" } } as const;
  throw new WordsError("no-words", coded("no-such-column", values));
}

/** The column that says it has the words; else the first that is about as wordy as any. */
export function wordColumn(columns: readonly Column[]): Column | undefined {
  const labelled = (label: Label) =>
    columns
      .filter((column) => column.label === label)
      .sort((a, b) => Number(b.isText) - Number(a.isText))[0];
  const exact = columns.find(({ heading }) => /^words?$/i.test(heading));
  const answer = labelled("answer");
  const named =
    exact ?? labelled("word") ?? (answer && answer.wordiness > 0.4 ? answer : undefined);
  if (named) return named;
  const texts = columns.filter(({ isText }) => isText);
  const open = texts.filter(({ label }) => label !== "other" && label !== "clue");
  const candidates = open.length > 0 ? open : texts;
  const best = Math.max(...candidates.map(({ wordiness }) => wordiness));
  return candidates.find(({ wordiness }) => wordiness >= best - 0.34);
}

export function clueColumn(columns: readonly Column[], words: Column): Column | undefined {
  const others = columns.filter((column) => column !== words && column.cells.length > 0);
  const after = [
    ...others.filter(({ at }) => at > words.at),
    ...others.filter(({ at }) => at < words.at),
  ];
  const open = after.filter(
    ({ isText, label, heading, variety }) =>
      isText && label !== "other" && !/\bname$/i.test(heading) && variety > 0.6,
  );
  return (
    after.find(({ label }) => label === "clue") ??
    after.find(({ label }) => label === "lesser-clue") ??
    open.find(({ prose }) => prose >= 0.5) ??
    open[0]
  );
}
