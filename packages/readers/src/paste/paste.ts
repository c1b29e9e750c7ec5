/** The rows of one game, typed or pasted. */
import { LIMITS } from "@wordie/core";
import { RUN_OF_SQUARES } from "@wordie/core/rules";
import { readersText } from "@wordie/messages";
import { ReadingError } from "../error.ts";
import { type Headline, rowsOfRun, sectionsOf } from "./shares.ts";

/** As it was written, in any case and of any length: core's readers judge it. */
export interface PastedRow {
  guess?: string | undefined;
  marks?: string | undefined;
}

/** In characters. A game written in forum codes takes about a thousand. */
export const MOST_PASTED = 20_000;

export interface Paste {
  rows: PastedRow[];
  headline?: Headline;
  /** The answer, where the text gives it apart from the guesses. */
  secret?: string;
}

/** What people put round a list of guesses: numbers, bullets, arrows, quotes and a full stop. */
const LISTING =
  /^ ?(?:(?:guess |row )?\d\d?[.):]|[-*•] )| [-/] |[-=]>|(?<!\S)>|[→"“”]|(?<=\p{L}{4})[.!] ?$/gimu;

const isMarks = (piece = "") => /^[byg]+$/i.test(piece);

/**
 * Rows in a text with no squares: words alone, or with marks as letters before or after each, or
 * in a block of their own. Nothing is passed over, so that a slip is reported and not lost.
 */
function typedRows(text: string): PastedRow[] {
  const pieces = text
    .replace(LISTING, " ")
    .split(/[\s:=,;]+/)
    .filter(Boolean);
  const [marks, words] = [pieces.filter(isMarks), pieces.filter((piece) => !isMarks(piece))];
  if (marks.length === words.length) return words.map((guess, i) => ({ guess, marks: marks[i] }));
  const isGrid = words.length === 0 && marks.every(({ length }) => length >= LIMITS.length.min);
  if (isGrid) return marks.map((row) => ({ marks: row }));
  const rows: PastedRow[] = [];
  for (const piece of pieces) {
    const last = rows.at(-1);
    if (last && last.marks === undefined && isMarks(piece)) last.marks = piece;
    else rows.push({ guess: piece });
  }
  return rows;
}

/** Links, forum tags, and scores such as WordleBot's "Skill 81/99". */
const NOT_GUESSES = /https?:\S+|\[\/?\w{1,10}(?:=[^\]]{0,40})?\]|\b\p{L}{1,20}:? \d+\/\d+/gu;
const ANSWER = /\b(?:answer|solution|secret|(?:word|it) was)(?: was| is)?[^\p{L}\n]{1,8}(\p{L}+)/iu;
const PIECE = new RegExp(`(${RUN_OF_SQUARES.source})|[\\p{L}\\p{M}]+`, "gu");

interface PastedLine {
  marks: string[];
  words: string[];
}

const isCapitals = (word: string) => word === word.toUpperCase();

/** In a sentence, only a word in capitals or next to its squares is taken for a guess. */
function lineOf(text: string, length: number): PastedLine {
  const pieces = [...text.matchAll(PIECE)];
  const isSquares = (i: number) => pieces[i]?.[1] !== undefined;
  const isSentence = pieces.some(([piece, run]) => !run && piece.length !== length);
  const marks = pieces.flatMap(([, run]) => (run ? rowsOfRun(run, length) : []));
  const words = pieces
    .filter(([word], i) => {
      if (isSquares(i) || word.length !== length) return false;
      return !isSentence || isCapitals(word) || isSquares(i - 1) || isSquares(i + 1);
    })
    .map(([word]) => word);
  return { marks: marks.filter((row) => row.length >= LIMITS.length.min), words };
}

/** Rows of squares, with whatever guesses stand beside them or in a list before or after them. */
function gridRows(text: string): { rows: PastedRow[]; secret?: string } {
  const clean = text.normalize().replace(NOT_GUESSES, " ");
  const runs = (clean.match(RUN_OF_SQUARES) ?? []).flatMap((run) => rowsOfRun(run));
  const length = runs.find((run) => run.length >= LIMITS.length.min)?.length ?? 5;
  const told = ANSWER.exec(clean)?.[1];
  const lines = clean
    .replace(ANSWER, " ")
    .split(/[\r\n]+/)
    .map((line) => lineOf(line, length));
  const grid = lines.flatMap((line) => line.marks);
  const all = lines.flatMap((line) => line.words);
  const beside = lines.flatMap(({ marks, words }) => (marks.length > 0 ? words : []));
  const isWon = /^G+$/.test(grid.at(-1) ?? "");
  // After a lost game, one word more than there are rows is the answer.
  const isWhole = (words: string[]) =>
    words.length === grid.length || (!isWon && words.length === grid.length + 1);
  const lists = [all.filter(isCapitals), all, beside, ...lines.map(({ words }) => words)];
  const whole = beside.length === grid.length ? beside : lists.find(isWhole);
  const secret = told?.length === length ? told : whole?.[grid.length];
  const listed = whole ?? (beside.length === 0 && all.length === grid.length - 1 ? all : undefined);
  const rows = listed
    ? grid.map((marks, i) => ({ guess: listed[i], marks }))
    : lines.flatMap(({ marks, words }) => marks.map((row, i) => ({ guess: words[i], marks: row })));
  return { rows, ...(secret && { secret }) };
}

const gridOf = ({ rows }: Paste) => rows.map((row) => row.marks).join();
const wordsIn = ({ rows }: Paste) => rows.filter((row) => row.guess).length;

/** One game, typed or pasted in any of the forms that players share. */
export function readPaste(pasted: string): Paste {
  if (pasted.length > MOST_PASTED) {
    throw new ReadingError("too-large", readersText.coded("textTooLong", { most: MOST_PASTED }));
  }
  const sections = sectionsOf(pasted);
  const headlines = sections.flatMap(({ headline }) => headline ?? []);
  const headline = headlines.find(({ number }) => number !== undefined) ?? headlines[0];
  const bodies = sections.map(({ body }) => body);
  const grids = bodies.map(gridRows).filter(({ rows }) => rows.length > 0);
  if (new Set(grids.map(gridOf)).size > 1) {
    throw new ReadingError(
      "several-games",
      readersText.coded("severalGames", { count: grids.length }),
    );
  }
  // Scoredle repeats the Times' grid, with the words.
  const [fullest] = grids.toSorted((a, b) => wordsIn(b) - wordsIn(a));
  const whole = bodies.join("\n");
  const read = grids.length > 1 ? fullest : fullest && gridRows(whole);
  const count = read?.rows.length ?? 0;
  const isWon = read?.rows.at(-1)?.marks === "GGGGG";
  if (isWon && headline?.game === "wordle" && headline.turns !== count) {
    throw new ReadingError(
      "bad-row",
      readersText.coded("rowsMissing", { count, turns: headline.turns }),
    );
  }
  return {
    ...(read ?? { rows: typedRows(whole.replace(RUN_OF_SQUARES, " $& ")) }),
    ...(headline && { headline }),
  };
}
