/** Settles a board's letters by a dictionary and its colours, and marks what stays in doubt. */

import { LIMITS, type Row, type Rule, score } from "@wordie/core";
import { alphabetOf, LANGUAGES, languageIn } from "@wordie/core/rules";
import { readersText } from "@wordie/messages";
import { ReadingError } from "../error.ts";
import type { MarkedCell, MarkedGrid } from "./colours.ts";
import { LETTERS } from "./letters.ts";

export interface PictureRow extends Row {
  /** The places, from 0, whose letter or colour may have been misread. */
  doubtful: number[];
}

/** A language's dictionary, commonest first. */
export type WordsOf = (length: number, language: string) => Promise<readonly string[]>;

interface Dictionary {
  language: string;
  alphabet: string;
  words: readonly string[];
}

interface ReadRow extends PictureRow {
  isWord: boolean;
  /** Whether the word is just what the letters look like, accents and all. */
  isAsSeen: boolean;
}

/** Letters this near in likeness could be each other, so the dictionary decides between them. */
const NEAR = 0.03;
/** Two readings this near, both of them words or neither, are too near to call. */
const TOO_NEAR = 0.015;
/** What it costs to overlook an accent, or to suppose one. */
const ACCENT = 0.02;
const RULES: readonly Rule[] = ["wordle", "durdle"];

const baseOf = (letter: string) => letter.normalize("NFD").charAt(0);

/** How much less a cell looks like each letter than like its likeliest. */
function strainsOf({ likeness, glyph }: MarkedCell, alphabet: string): Map<string, number> {
  const most = Math.max(...likeness);
  const letters = Array.from(alphabet, (letter) => {
    return { letter, base: baseOf(letter) };
  });
  const accented = letters.flatMap(({ letter, base }) => (letter === base ? [] : base));
  return new Map(
    letters.map(({ letter, base }) => {
      const isAmiss = accented.includes(base) && (letter !== base) !== !!glyph?.hasAccent;
      return [letter, most - (likeness[LETTERS.indexOf(base)] ?? 0) + (isAmiss ? ACCENT : 0)];
    }),
  );
}

function rowOf(cells: MarkedCell[], { alphabet, words }: Dictionary, secret?: string): ReadRow {
  const strains = cells.map((cell) => strainsOf(cell, alphabet));
  const likeliest = strains.map((of) => [...of].reduce((a, b) => (b[1] < a[1] ? b : a))[0]);
  const seen = likeliest.join("");
  // An unclear cell may be any letter.
  const strainAt = (i: number, letter: string) =>
    cells[i]?.isClear ? (strains[i]?.get(letter) ?? NEAR) : 0;
  const total = (word: string) => cells.reduce((sum, _, i) => sum + strainAt(i, word.charAt(i)), 0);
  const possible = cells.map((_, i) =>
    [...alphabet].filter((letter) => strainAt(i, letter) < NEAR),
  );
  const pattern = new RegExp(`^${possible.map((letters) => `[${letters.join("")}]`).join("")}$`);
  const near = words.filter((word) => pattern.test(word) && total(word) < NEAR);
  const agrees = (word: string) => !secret || clashesWith(cells, word, secret).length === 0;
  const agreeing = near.filter(agrees);
  const [best = seen, ...others] = (agreeing[0] || agrees(seen) ? agreeing : near).sort(
    (a, b) => total(a) - total(b),
  );
  const isWord = near.includes(best);
  const rivals = others.filter((word) => total(word) - total(best) < TOO_NEAR);
  const wrong = secret ? clashesWith(cells, best, secret) : [];
  const isDoubtful = (cell: MarkedCell, i: number) =>
    !cell.isMarkClear ||
    wrong.includes(i) ||
    [seen, ...rivals].some((word) => word[i] !== best[i]) ||
    (!isWord && new Set(possible[i]?.map(baseOf)).size > 1);
  // The colour of a covered tile follows from the answer.
  const due = secret && wrong.length === 0 ? score(best, secret) : "";
  return {
    guess: best,
    marks: cells.map((cell, i) => (cell.isClear ? cell.mark : (due[i] ?? cell.mark))).join(""),
    doubtful: cells.flatMap((cell, i) => (isDoubtful(cell, i) ? i : [])),
    isWord,
    isAsSeen: isWord && total(best) === 0,
  };
}

/** The places whose colour the secret would not give, under whichever rule leaves fewer. */
function clashesWith(cells: readonly MarkedCell[], guess: string, secret: string): number[] {
  const under = (rule: Rule) => {
    const due = score(guess, secret, rule);
    return cells.flatMap(({ mark, isClear }, i) => (isClear && mark !== due[i] ? i : []));
  };
  const [wordle, durdle] = [under("wordle"), under("durdle")];
  return durdle.length < wordle.length ? durdle : wordle;
}

/** Prefers rows that are words and agree with their colours, but allows others. */
function readingOf(board: MarkedGrid, dictionary: Dictionary) {
  const last = rowOf(board.at(-1) ?? [], dictionary);
  const secret = /^G+$/.test(last.marks) ? last.guess : undefined;
  const rows = [...board.slice(0, -1).map((cells) => rowOf(cells, dictionary, secret)), last];
  const fit = rows.reduce((sum, row) => sum + Number(row.isWord) + Number(row.isAsSeen), 0);
  return { rows, secret, dictionary, fit };
}

type Reading = ReturnType<typeof readingOf>;

const isWholly = ({ rows }: Reading) => rows.every((row) => row.isAsSeen);

/** By each dictionary that suits it best. Most boards are English, and need no other loaded. */
async function bestReadingsOf(board: MarkedGrid, wordsOf: WordsOf): Promise<Reading[]> {
  const readIn = async (code: string) => {
    const words = await wordsOf(board[0]?.length ?? 0, code);
    return readingOf(board, {
      language: code,
      alphabet: alphabetOf({ language: languageIn({ language: code }) }),
      words,
    });
  };
  const [first = "", ...others] = LANGUAGES;
  const english = await readIn(first);
  const hasAccents = board.flat().some((cell) => cell.isClear && cell.glyph?.hasAccent);
  if (isWholly(english) && !hasAccents) return [english];
  // A device that is offline has only the languages that it has played in.
  const settled = await Promise.allSettled(others.map(readIn));
  const rest = settled.flatMap((one) => (one.status === "fulfilled" ? one.value : []));
  const all = hasAccents ? [...rest, english] : [english, ...rest];
  return all.filter(({ fit }) => all.every((other) => other.fit <= fit));
}

/** Whether two tiles that are not in doubt rule each other out, whatever the answer is. */
function contradicts(board: MarkedGrid, rows: readonly PictureRow[]): boolean {
  const tiles = rows.map(({ guess, marks, doubtful }) =>
    Array.from(guess, (letter, place) => ({ letter, place, mark: marks[place] })).filter(
      ({ place }) => !doubtful.includes(place),
    ),
  );
  type Tile = (typeof tiles)[number][number];
  const isAbsent = (letter: string, row: Tile[]) =>
    row.length === board[0]?.length &&
    row.every((tile) => tile.letter !== letter || tile.mark === "B");
  const clash = (one: Tile, other: Tile, others: Tile[]) => {
    const greens = Number(one.mark === "G") + Number(other.mark === "G");
    if (one.letter !== other.letter) return one.place === other.place && greens === 2;
    if (one.place === other.place && greens === 1) return true;
    return one.mark !== "B" && isAbsent(one.letter, others);
  };
  return tiles
    .flat()
    .some((one) => tiles.some((others) => others.some((other) => clash(one, other, others))));
}

function hasAnswer({ rows, dictionary }: Reading): boolean {
  return RULES.some((rule) =>
    dictionary.words.some((word) =>
      rows.every(({ guess, marks }) => score(guess, word, rule) === marks),
    ),
  );
}

/** More rows, or a win, would give swapped colours away. A last row all in yellow may be that win. */
function mayBeSwapped(board: MarkedGrid, reading: Reading): boolean {
  const { rows, secret } = reading;
  const isSuspect =
    board.flat().some((cell) => cell.isEitherMark) || /^Y+$/.test(rows.at(-1)?.marks ?? "");
  if (secret || rows.length > 2 || !isSuspect) return false;
  const swap = (marks: string) => marks.replace(/[GY]/g, (mark) => (mark === "G" ? "Y" : "G"));
  return hasAnswer({ ...reading, rows: rows.map((row) => ({ ...row, marks: swap(row.marks) })) });
}

/** Whether one more letter, before each row or after each, would make words of them all. */
async function lacksColumn({ rows, dictionary }: Reading, wordsOf: WordsOf): Promise<boolean> {
  const length = (rows[0]?.guess.length ?? 0) + 1;
  if (length > LIMITS.length.max || 2 * rows.filter((row) => !row.isWord).length < rows.length)
    return false;
  const longer = await wordsOf(length, dictionary.language).catch(() => []);
  return (["startsWith", "endsWith"] as const).some((has) =>
    rows.every(({ guess }) => longer.some((word) => word[has](guess))),
  );
}

/** A few tiles can be put right by hand. More show that the colours mean something else. */
function isUnderstood(board: MarkedGrid, { rows, secret }: Reading): boolean {
  const legible = board.flat().filter((cell) => cell.isClear);
  const strange = legible.filter((cell) => !cell.isMarkClear).length;
  if (!secret) return strange < 2 && !contradicts(board, rows);
  const clashes = rows.flatMap(({ guess }, i) => clashesWith(board[i] ?? [], guess, secret)).length;
  if (clashes === 0) return strange <= Math.max(3, legible.length / 4);
  return strange < 2 && clashes <= Math.max(2, board.length - 1);
}

/** The rows of a board. Throws if its colours, or the words that it shows, make no game. */
export async function wordsOn(board: MarkedGrid, wordsOf: WordsOf): Promise<PictureRow[]> {
  const readings = await bestReadingsOf(board, wordsOf);
  const best = readings[0] as Reading;
  if (!isUnderstood(board, best))
    throw new ReadingError("no-board", readersText.coded("unknownColours"));
  if (await lacksColumn(best, wordsOf))
    throw new ReadingError("no-board", readersText.coded("columnMissing"));
  const { rows, secret } = best;
  // Rows that are mostly no words may be in letters that we do not know.
  const isForeign = 2 * rows.filter((row) => !row.isWord).length > rows.length;
  const looksSure = rows.every(({ doubtful }) => doubtful.length === 0);
  const isImpossible = !secret && looksSure && !readings.some(hasAnswer);
  const isUnsure = isImpossible || isForeign;
  const isSwappable = mayBeSwapped(board, best);
  return rows.map(({ guess, marks, doubtful }) => {
    const isDoubtful = (i: number) =>
      isUnsure || doubtful.includes(i) || (isSwappable && marks[i] !== "B");
    return { guess, marks, doubtful: Array.from(guess, (_, i) => i).filter(isDoubtful) };
  });
}
