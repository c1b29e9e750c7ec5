import { type Row, type Rule, score } from "@wordie/core";
import type { SeenBoard } from "./boards.ts";
import type { MarkedCell } from "./colours.ts";
import { LETTERS, likeliest } from "./letters.ts";

export interface PictureRow extends Row {
  /** The places, from 0, whose letter or colour may have been misread. */
  doubtful: number[];
}

const A = LETTERS.charCodeAt(0);
/** Letters this near in likeness could be each other, so the dictionary decides between them. */
const NEAR = 0.03;
/** Two readings this near, both of them words or neither, are too near to call. */
const TOO_NEAR = 0.015;

/** How much less a cell looks like this letter than like its likeliest. An unclear one may be any. */
function strainOf({ likeness, isClear }: MarkedCell, letter: string): number {
  const strain = Math.max(...likeness) - (likeness[LETTERS.indexOf(letter)] ?? 0);
  return isClear ? strain : 0;
}

function rowOf(cells: MarkedCell[], words: readonly string[], secret?: string): PictureRow {
  const seen = cells.map(({ likeness }) => likeliest(likeness)).join("");
  const strains = cells.map((cell) => Array.from(LETTERS, (letter) => strainOf(cell, letter)));
  const total = (word: string) => {
    let sum = 0;
    for (let i = 0; i < word.length && sum < NEAR; i++) {
      sum += strains[i]?.[word.charCodeAt(i) - A] ?? NEAR;
    }
    return sum;
  };
  const agrees = (word: string) => !secret || clashes(cells, word, secret).length === 0;
  const near = words.filter((word) => word.length === cells.length && total(word) < NEAR);
  const agreeing = near.filter(agrees);
  const [best = seen, ...others] = (agreeing[0] || agrees(seen) ? agreeing : near).sort(
    (a, b) => total(a) - total(b),
  );
  const rivals = others.filter((word) => total(word) - total(best) < TOO_NEAR);
  const wrong = secret ? clashes(cells, best, secret) : [];
  const isDoubtful = (cell: MarkedCell, i: number) =>
    !cell.isMarkClear ||
    wrong.includes(i) ||
    [seen, ...rivals].some((word) => word[i] !== best[i]) ||
    (!near.includes(best) && [...LETTERS].filter((l) => strainOf(cell, l) < NEAR).length > 1);
  // The colour of a covered tile follows from the answer.
  const due = secret && wrong.length === 0 ? score(best, secret) : "";
  return {
    guess: best,
    marks: cells.map((cell, i) => (cell.isClear ? cell.mark : (due[i] ?? cell.mark))).join(""),
    doubtful: cells.flatMap((cell, i) => (isDoubtful(cell, i) ? i : [])),
  };
}

/** The places whose colour the secret would not give, under whichever rule leaves fewer. */
function clashes(cells: readonly MarkedCell[], guess: string, secret: string): number[] {
  const under = (rule: Rule) => {
    const due = score(guess, secret, rule);
    return cells.flatMap(({ mark, isClear }, i) => (isClear && mark !== due[i] ? i : []));
  };
  const [wordle, durdle] = [under("wordle"), under("durdle")];
  return durdle.length < wordle.length ? durdle : wordle;
}

/** Prefers rows that are words and agree with their colours, but allows others. */
export function wordsOn(board: SeenBoard, words: readonly string[]): PictureRow[] {
  const last = rowOf(board.at(-1) ?? [], words);
  const secret = /^G+$/.test(last.marks) ? last.guess : undefined;
  return [...board.slice(0, -1).map((cells) => rowOf(cells, words, secret)), last];
}
