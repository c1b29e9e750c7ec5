import type { Mark, RawOptions, Row } from "@wordie/core";
import { type Puzzle, puzzlesFrom } from "@wordie/core/coach";
import { SQUARE, spell, withExtraLetters } from "@wordie/core/rules";
import { gameReaderText, inputError } from "@wordie/messages";
import { unlessRefused } from "../checked.ts";
import { lacksWords, type ParsedGame, parseText, textOf } from "../game-reader/parsed-game.ts";

/** The rows of a puzzle played elsewhere, as a player enters them and taps in their colours. */
export interface EnteredRows {
  /** One for each board. */
  puzzles: Puzzle[];
  options: RawOptions;
  /** The rows as `sheetOf` reads them. */
  text: string;
  /** Every guess. A solved board has rows for only the first of them. */
  guesses: string[];
}

/** Once there are rows, they set the length. Throws if they cannot be read. */
export function enteredRowsOf(text: string, options: RawOptions): EnteredRows {
  const puzzles = puzzlesFrom(text, text.trim() ? { ...options, length: undefined } : options);
  const boards = puzzles.map(({ rows }) => rows);
  const guesses = boards.reduce((a, b) => (b.length > a.length ? b : a)).map(({ guess }) => guess);
  return { puzzles, options, guesses, text: written(guesses, boards) };
}

/** Colours to start a new row with, carried down from the rows above to save taps. */
function carriedMarks(guess: string, above: readonly Row[]): string {
  const marks = Array.from(guess, (letter, place): Mark => {
    return above.some((row) => row.guess[place] === letter && row.marks[place] === "G") ? "G" : "B";
  });
  for (const [place, letter] of [...guess].entries()) {
    const found = above.some((row) =>
      [...row.guess].some((l, i) => l === letter && row.marks[i] !== "B"),
    );
    const shown = marks.some((mark, i) => guess[i] === letter && mark !== "B");
    if (found && !shown) marks[place] = "Y";
  }
  return marks.join("");
}

/** A board that has no marks for a guess gets carried ones. Of several, a solved one gets none. */
function written(guesses: readonly string[], boards: readonly (readonly Row[])[]): string {
  const rows = guesses.map((guess, turn) => {
    const marks = boards.flatMap((board) => {
      const above = board.slice(0, turn);
      if (boards.length > 1 && above.some((row) => !/[BY]/.test(row.marks))) return [];
      return board[turn]?.marks ?? carriedMarks(guess.toLowerCase(), above);
    });
    return marks.length > 0 ? `${guess}:${marks.join()}` : [];
  });
  return rows.flat().join(" ");
}

const boardsOf = ({ puzzles }: EnteredRows) => puzzles.map(({ rows }) => rows);

interface Added {
  entered: EnteredRows;
  /** Whether the new rows' colours are only a start. */
  guessed: boolean;
}

/**
 * Adds whole rows, or words alone. A word alone
 * cannot change the length, as one letter too few is most often a typo.
 */
export function addTyped(entered: EnteredRows, typed: string): Added {
  const [puzzle = {}] = entered.puzzles;
  const pieces = withExtraLetters(typed.normalize(), puzzle)
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((piece) => (/^[byg]+$/i.test(piece) ? piece : (spell(piece, puzzle) ?? piece)));
  const isWord = (piece: string) => /^\p{L}{1,30}$/u.test(piece) && !/^[byg]+$/i.test(piece);
  if (!pieces.every(isWord)) {
    return { entered: enteredRowsOf(`${entered.text} ${typed}`, entered.options), guessed: false };
  }
  const wanted = entered.puzzles[0]?.length;
  const odd = pieces.find(({ length }) => length !== wanted);
  if (odd && entered.guesses.length === 0) {
    const values = { word: odd.toUpperCase(), length: odd.length, wanted: Number(wanted) };
    throw inputError("bad-row", gameReaderText.coded("otherLength", values));
  }
  const text = written([...entered.guesses, ...pieces], boardsOf(entered));
  return { entered: enteredRowsOf(text, entered.options), guessed: true };
}

/** The text of the rows with one board's marks for one turn changed. */
export function withMarks(
  entered: EnteredRows,
  board: number,
  turn: number,
  marks: string,
): string {
  const boards = boardsOf(entered).map((rows, i) =>
    rows.map((row, j) => (i === board && j === turn ? { ...row, marks } : row)),
  );
  return written(entered.guesses, boards);
}

/** The text of the rows with one guess spelt otherwise, and its colours kept. */
export function withGuess(entered: EnteredRows, turn: number, guess: string): string {
  return written(entered.guesses.with(turn, guess), boardsOf(entered));
}

export function withoutRow(entered: EnteredRows, turn: number): string {
  const isKept = (_: unknown, i: number) => i !== turn;
  const boards = boardsOf(entered).map((rows) => rows.filter(isKept));
  return written(entered.guesses.filter(isKept), boards);
}

/** Whether a line is only a row's marks, as letters or squares, or only its guess. */
export function partOfRow(line: string): "marks" | "guess" | undefined {
  if (RegExp(`^(?:[byg\\s,]|${SQUARE}|\ufe0f)+$`, "iu").test(line)) return "marks";
  return /^[\p{L}\p{M}]+$/u.test(line) ? "guess" : undefined;
}

/** Whether a text is already in core's own form, which alone can tell of several boards. */
export function isPlainRows(text: string, options: RawOptions): boolean {
  // To core, a line of squares could be a guess such as BBBBB.
  const startsWithWord = /^[\s,;]*(?:\p{L}|$)/u.test(text);
  return startsWithWord && unlessRefused(() => puzzlesFrom(text, options)) !== undefined;
}

/**
 * What a text in the solver's box does. It adds rows, unless it is a whole game: a shared result,
 * squares with no words, or rows that start as those entered do. Throws if it cannot be read.
 */
export function addText(
  entered: EnteredRows,
  text: string,
): (Added & { whole?: undefined }) | { whole: ParsedGame } {
  const given = parseText(text);
  const [first, second] = given.rows;
  const startsAgain =
    second?.guess && first?.marks && first.guess?.toLowerCase() === entered.guesses[0];
  if (entered.puzzles.length > 1 || (isPlainRows(text, {}) && !startsAgain)) {
    return addTyped(entered, text);
  }
  const isWhole = startsAgain || given.headline || lacksWords(given);
  return isWhole ? { whole: given } : addTyped(entered, textOf(given));
}
