import { LIMITS } from "@wordie/core";
import { RUN_OF_SQUARES } from "@wordie/core/rules";
import type { PastedRow } from "./row.ts";
import { rowsOfRun } from "./squares.ts";

/** Links, forum tags, and scores such as WordleBot's "Skill 81/99". */
const NOT_GUESSES = /https?:\S+|\[\/?\w{1,10}(?:=[^\]]{0,40})?\]|\b\p{L}{1,20}:? \d+\/\d+/gu;
const ANSWER = /\b(?:answer|solution|secret|(?:word|it) was)(?: was| is)?[^\p{L}\n]{1,8}(\p{L}+)/iu;
const PIECE = new RegExp(`(${RUN_OF_SQUARES.source})|[\\p{L}\\p{M}]+`, "gu");

interface Line {
  marks: string[];
  words: string[];
}

const isCapitals = (word: string) => word === word.toUpperCase();

/** In a sentence, only a word in capitals or next to its squares is taken for a guess. */
function lineOf(text: string, length: number): Line {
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
export function gridRows(text: string): { rows: PastedRow[]; secret?: string } {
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
