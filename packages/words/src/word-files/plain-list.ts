/** Reads a list without columns: an entry on each line, between commas, or between spaces. */
import { ARTICLE } from "../clue.ts";
import { coded } from "../coded.ts";
import { exactRole, isNamed, roleOf } from "./column-names.ts";
import { countWords, ENDING, isCapitalised, LONG_ENDING, MARKER, secretIn } from "./entry.ts";
import { excerpt, type Findings, type Row, type SplitBy } from "./findings.ts";
import {
  filled,
  isFiller,
  isHeading,
  labelOf,
  most,
  type Sheet,
  sampleOf,
  unmarker,
} from "./rows.ts";

const CELL = new RegExp(`(?:\\([^()]{0,200}\\)|${ENDING.source}|[^,;\\t|•]){1,2000}`, "gu");
/** A wide gap, or the one before the next number of a list. */
const GAP = / {3,}| (?=\d{1,3}[.)] ?\p{L})/u;
const REMARK = /\s(?:#|\/\/)([\s\p{L}].*)/u;
const WITH_CLUE = /^([^:,;\t]{1,60}?)(?:: | [-–—=] |\t(?=\S+ \S+ \S+$))(.{1,1000})$/;
/** "their/there". A shorter part is an ending. */
const PAIR = new RegExp(`^ ?\\p{L}+(?: ?/ ?(?!${LONG_ENDING})\\p{L}{4,})+ ?$`, "iu");
/** A file may have millions of such lines, which need no other test. */
const BARE_WORD = /^[a-z]+$/i;
const MOST_TITLES = 4;

export function* cellsOf(text: string): Generator<string> {
  const listed = text.replace(/^((?:\p{L}+, ){2,50}\p{L}+),? and (?=\p{L}+\.?$)/u, "$1, ");
  for (const [piece] of listed.matchAll(CELL))
    yield* piece.split(PAIR.test(piece) ? "/" : GAP).filter((one) => one.trim());
}

/** One cell that still has a number once its list number is gone, as "Week 3". */
export function hasNumber(written: string): boolean {
  const text = written.length < 200 ? written.replace(MARKER, "") : "";
  return (
    /\s#?\d|^\d\S*\s/.test(text) && /\p{L}/u.test(text) && !/[,;\t|(]|\d[.)] ?\p{L}/u.test(text)
  );
}

/** Lines are parted at their spaces if they are too long for phrases, or are as even as a grid. */
function splitOf(lines: readonly string[], isCounted: boolean) {
  const cells = lines.flatMap((line) => [...cellsOf(WITH_CLUE.exec(line)?.[1] ?? line)]);
  const sizes = cells.map((cell) =>
    countWords(secretIn(cell)?.secret.replace(ARTICLE, "") ?? cell),
  );
  const isTooLong = most(cells, (cell) => countWords(cell) > 2 && !secretIn(cell));
  // A grid's last line may be short.
  const isOpen = cells.length === lines.length && sizes.slice(0, -1).every((size) => size > 1);
  const isEven = sizes.every(
    (size, at) => (size > 2 && size === sizes[0]) || (at > 1 && at === sizes.length - 1),
  );
  const isRun = isCounted || isTooLong || (isOpen && (isEven || cells.length === 1));
  const phrase = cells.find((cell) => secretIn(cell)?.secret.includes(" "));
  return { usual: isRun ? "words" : "lines", isOpen: isOpen || isTooLong, phrase } as const;
}

const isPhrase = ({ text }: Row) => /\s/.test(text) && !/[,;\t|]\s*\S|: | [-–=] /.test(text);
const hasCapital = ({ text }: Row) => isCapitalised(text);

/** A second clause has several words, which tells a sentence from "Cat, dog and hen." */
const SENTENCE = /^(\p{Lu}[^,]{0,200} [^,]{1,200})(?:, \S+ \S+ [^,]{1,200})?[.!?][,;]*$/u;
const isSentence = (row: Row) => isPhrase({ ...row, text: SENTENCE.exec(row.text)?.[1] ?? "" });

/** Finds the notes in a list of other things: sentences that end it, or have a full stop. */
export function notesIn(sample: readonly Row[]): (row: Row) => boolean {
  const last = most(sample, isSentence) ? undefined : sample.findLast((row) => !isSentence(row));
  return (row) =>
    Boolean(last && (row.line > last.line || row.text.endsWith(".")) && isSentence(row));
}

/** How many of the first lines stand out as titles would. */
function countTitles(rows: readonly Row[], isMarked: (row: Row) => boolean): number {
  const [first, ...rest] = rows;
  if (!first || rest.length === 0) return 0;
  const marked = rows.slice(0, MOST_TITLES + 1).findIndex(isMarked);
  if (marked >= 0 && marked < rest.length && most(rows.slice(marked), isMarked)) return marked;
  const isApart = rest[0]?.apart && !most(rest.slice(1), ({ apart }) => apart);
  if (!hasCapital(first) || !isPhrase(first)) {
    const isName =
      (countWords(first.text) === 2 && isPhrase(first) ? roleOf : exactRole)(first.text) === "word";
    return Number(isName || Boolean(isApart && hasCapital(first) && secretIn(first.text)));
  }
  const top = rows.slice(0, MOST_TITLES + 1).findIndex((row) => !hasCapital(row));
  if (top > 0 && !most(rows.slice(top), hasCapital))
    return 1 + rows.slice(0, top).findLastIndex((row, at) => isPhrase(row) || rest[at]?.apart);
  const isOnlyPhrase = rest.length > 1 && !ARTICLE.test(first.text) && !rest.some(isPhrase);
  return Number(isApart || isOnlyPhrase || roleOf(first.text) === "word");
}

interface Layout {
  titles: readonly Row[];
  /** With the word and clue that it gives if it is put back. */
  header?: { text: string; entry: (string | undefined)[] } | undefined;
  isNumberHeading(row: Row): boolean;
  isNote(row: Row): boolean;
  /** The split that keeps the notes as entries. */
  keeping: SplitBy;
  addRow(row: Row): void;
}

/** Takes each row of a list or a table, or names it as left out. */
export function takeRows(sheet: Sheet, found: Findings, layout: Layout): void {
  const { titles, header, isNumberHeading, isNote, keeping, addRow } = layout;
  const notes: Row[] = [];
  sheet.each((row) => {
    const { line, text } = row;
    if (text === header?.text) found.leaveOut(row, "header", header.entry);
    else if (titles.some((title) => title.line === line)) found.leaveOut(row, "title", filled(row));
    else if (BARE_WORD.test(text)) found.take(row, () => addRow(row));
    else if (isFiller(text)) found.leaveOut(row, "no-letters");
    else if (isHeading(text) || isNumberHeading(row)) found.leaveOut(row, "heading", filled(row));
    else if (isNote(row)) {
      if (notes.length < MOST_TITLES) notes.push(row);
      found.leaveOut(row, "heading", filled(row));
    } else found.take(row, () => addRow(row));
  });
  found.doubtTitles(notes, keeping, notes[0]?.cells.findIndex(Boolean));
}

/** `isGrid` says that the lines could have been a table. Gives false if `--column` names nothing. */
export function readList(sheet: Sheet, found: Findings, isGrid = false): boolean {
  const { split: asked, column, plain } = found.choices;
  const all = sampleOf(sheet);
  const unmarked = unmarker(all);
  const isCounted = all
    .slice(all.length > 1 ? 1 : 0)
    .every(({ text }) => hasNumber(unmarked(text)));
  const isNumberHeading = ({ text }: Row) =>
    hasNumber(unmarked(text)) &&
    !isCounted &&
    (isCapitalised(text) || !(plain || asked === "words")) &&
    !WITH_CLUE.test(text);
  const sample = all.filter((row) => !isNumberHeading(row));
  const named = sample.findIndex(({ text }) => column && isNamed(text, column)) + 1;
  if (column && column !== "1" && !named) return false;
  const count = named || countTitles(sample, ({ text }) => unmarked(text) !== text);
  // Under a title, later ones stand out as it does: after an empty line, and by their capital.
  const hasParts = count > 0 && !named && !most(sample.slice(count), hasCapital);
  const isTitle = (row: Row, at: number) =>
    at < count || (hasParts && at > count && row.apart && hasCapital(row) && isPhrase(row));
  const isProse = notesIn(plain ? [] : sample);
  function partsOf({ text }: Row) {
    const label = labelOf(text);
    return [label, ...unmarked(label ? text.slice(label.length + 1) : text).split(REMARK, 2)];
  }
  const body = sample
    .filter((row, at) => !isTitle(row, at) && !isProse(row))
    .map((row) => partsOf(row)[1] ?? "");
  const { usual, isOpen, phrase } = splitOf(body, isCounted);
  const split = asked ?? (plain ? "words" : usual);
  const keeping = isGrid ? "cells" : usual;
  const keeps = asked === "lines" || asked === keeping;
  const titles = named || !keeps ? sample.filter(isTitle) : [];
  found.isClassic = !asked && split === "words" && all.length === 1;

  function addRow(row: Row): void {
    if (BARE_WORD.test(row.text)) found.tally.add(row.text.toLowerCase());
    else addParts(row);
  }
  function addParts(row: Row): void {
    const [label, entry = "", remark] = partsOf(row);
    for (const part of [label, remark]) if (part) found.parts.add(part);
    const [, word, clue] = (asked !== "words" && WITH_CLUE.exec(entry)) || [];
    if (word && !(plain && entry.includes("\t"))) found.add(word, clue);
    else if (split === "words") found.addWords(entry);
    else for (const cell of cellsOf(entry)) found.add(cell);
  }
  const isNote = (row: Row) => !keeps && isProse(row);
  takeRows(sheet, found, { titles, isNumberHeading, isNote, keeping, addRow });

  if (phrase) {
    const [example, other] = [excerpt(phrase), split === "words" ? "lines" : "words"] as const;
    found.split = split;
    found.said.push(split === "words" ? coded("read-words") : coded("read-phrases", { example }));
    if (isOpen) found.doubt(coded(`doubt-${other}`, { example }), { split: other });
    else found.ways.push(coded(`way-${other}`));
  }
  const [first, ...rest] = sample;
  if (!named) found.doubtTitles(titles, keeping);
  if (!first || count > 0 || first !== all[0] || rest.length < 2) return true;
  const isApart = rest.findLastIndex(({ apart }) => apart) === 0;
  if (isApart || sample.findLast(hasCapital) === first) found.doubtEntry(first.text);
  return true;
}
