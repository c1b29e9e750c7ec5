import { type Coded, coded, refuse, WordieError } from "../../error.ts";
import { isWithin, LIMITS } from "../../limits.ts";
import { checkCombination, rulesOf, shapeOf, usualOptions } from "../../rules/defaults.ts";
import type { PlayedGame } from "../../rules/game.ts";
import { withExtraLetters } from "../../rules/keyboards.ts";
import { alphabetOf, endsOf, type InLanguage, spell } from "../../rules/languages.ts";
import { languageIn, parseOptions, type RawOptions } from "../../rules/options.ts";
import { isWin, marksOfSquares, type Row, RUN_OF_SQUARES } from "../../rules/score.ts";
import type { WordRules } from "../../rules/word-game.ts";
import { quoted } from "../../text.ts";
import { checkSupported } from "./supported-rules.ts";

/** One board of a word game, as the player sees it. */
export interface Puzzle
  extends Pick<WordRules, "rule" | "length" | "turns" | "hard" | "strict" | "language"> {
  rows: readonly Row[];
}

/** A puzzle played elsewhere is taken to be Wordle. */
const WORDLE_TURNS = 6;
const MOST_ROWS = 100;
const MOST_CHARACTERS = 10_000;

function badRow(why: Coded): never {
  throw new WordieError("bad-row", why);
}

function piecesOf(text: string, most: number): string[] {
  const tooMany = coded("tooManyRows", { most: MOST_ROWS });
  if (text.length > MOST_CHARACTERS) badRow(tooMany);
  const pieces = text.split(/[\s:=,;]+/).filter(Boolean);
  return pieces.length > most ? badRow(tooMany) : pieces;
}

/** Without a length that is wanted, any that a word can have will do. */
function wordOf(typed: string, row: number, wanted: number | undefined, rules: InLanguage) {
  const text = quoted(typed);
  const word =
    spell(withExtraLetters(typed, rules), rules) ??
    badRow(coded("rowNotLetters", { row, text, ...endsOf(alphabetOf(rules)) }));
  const { length } = word;
  if (!isWithin(length, LIMITS.length)) {
    badRow(coded("rowLength", { row, text, length, ...LIMITS.length }));
  }
  if (wanted && length !== wanted) badRow(coded("rowUneven", { row, text, length, wanted }));
  return word;
}

function marksOf(text: string | undefined, row: number, guess: string): string {
  const { length } = guess;
  if (text?.length === length && /^[bygBYG]+$/.test(text)) return text.toUpperCase();
  const values = { row, length, example: `${guess}:${"BYG".padEnd(length, "B")}` };
  if (text === undefined) return badRow(coded("rowNoMarks", values));
  return badRow(coded("rowBadMarks", { ...values, text: quoted(text) }));
}

function rowPieces(text: string, marksPerRow: number): string[] {
  const lettered = text
    .slice(0, MOST_CHARACTERS + 1)
    .replace(/[\ufe0e\ufe0f]/g, "")
    .replace(RUN_OF_SQUARES, (run) => ` ${marksOfSquares(run)} `);
  return piecesOf(text.length > MOST_CHARACTERS ? text : lettered, (1 + marksPerRow) * MOST_ROWS);
}

/** Reads rows such as `crane:BYBBG`, with the marks in any case or as pasted squares. */
export function readPuzzle(text: string, raw: RawOptions = {}): Puzzle {
  const language = languageIn(raw);
  const { rule = "wordle", hard = false, strict = false, ...options } = parseOptions(raw);
  // A puzzle has no place for other options, so one that changes the marks must not be dropped.
  checkSupported("words", { rule, hard, strict, ...options });
  const pieces = rowPieces(text, 1);
  let { length } = options;
  const rows: Row[] = [];
  for (let i = 0; i < pieces.length; i += 2) {
    const guess = wordOf(pieces[i] as string, rows.length + 1, length, { language });
    length = guess.length;
    rows.push({ guess, marks: marksOf(pieces[i + 1], rows.length + 1, guess) });
  }
  const turns = (options.turns ?? WORDLE_TURNS) || null;
  return { rows, rule, length: length ?? 5, hard, strict, turns, ...(language && { language }) };
}

const isMarks = (piece: string) => /^[byg]+$/i.test(piece);

/**
 * Reads one puzzle for each board, from rows such as `crane:BYBBG,GBBBY`: a guess, then marks for
 * each board that is still unsolved. Without the `boards` option, the first row says how many.
 */
export function puzzlesFrom(text: string, raw: RawOptions = {}): Puzzle[] {
  const language = languageIn(raw);
  const options = parseOptions(raw);
  const pieces = rowPieces(text, Math.max(...LIMITS.boards));
  const marksAfter = (at: number) => {
    const end = pieces.findIndex((piece, i) => i > at && !isMarks(piece));
    return pieces.slice(at + 1, end < 0 ? undefined : end);
  };
  const count = options.boards ?? LIMITS.boards.find((n) => n === marksAfter(0).length) ?? 1;
  if (count === 1) return [readPuzzle(text, raw)];
  checkCombination("wordie", { ...options, boards: count });
  const boards = Array.from({ length: count }, (): Row[] => []);
  let { length } = options;
  for (let at = 0, row = 1; at < pieces.length; row++) {
    if (row > MOST_ROWS) badRow(coded("tooManyRows", { most: MOST_ROWS }));
    const guess = wordOf(pieces[at] as string, row, length, { language });
    const open = boards.filter((rows) => !rows.some(({ marks }) => isWin(marks)));
    const given = marksAfter(at);
    if (open.length === 0) badRow(coded("rowsAfterWin", { row: row - 1 }));
    if (given.length !== open.length) {
      const example = `${guess}:${open.map(() => "BYG".padEnd(guess.length, "B")).join()}`;
      badRow(coded("rowNeedsBoards", { row, count: open.length, example }));
    }
    for (const [i, rows] of open.entries())
      rows.push({ guess, marks: marksOf(given[i], row, guess) });
    length = guess.length;
    at += 1 + given.length;
  }
  const turns = options.turns ?? usualOptions("wordie", { boards: count }).turns;
  const empty = readPuzzle("", { ...raw, length, turns });
  return boards.map((rows) => ({ ...empty, rows }));
}

/**
 * Reads the guesses of a game played elsewhere. The `word` option gives the secret; without it
 * the last guess is taken to have won.
 */
export function readPlayedGame(text: string, raw: RawOptions = {}): PlayedGame {
  const language = languageIn(raw);
  const options = parseOptions(raw);
  const pieces = piecesOf(withExtraLetters(text, { language }), MOST_ROWS);
  if (pieces.length === 0) badRow(coded("noGuesses"));
  const chosen = options.word?.split(",");
  const length = (chosen?.[0] ?? spell(pieces[0] ?? "", { language }))?.length;
  const guesses = pieces.map((piece, i) => wordOf(piece, i + 1, length, { language }));
  const secrets = chosen ?? guesses.slice(-1);
  const shaped = { ...options, ...shapeOf("wordie", secrets, options) };
  checkCombination("wordie", shaped);
  const usual = secrets.length > 1 ? shaped : { turns: WORDLE_TURNS, ...shaped };
  const rules = rulesOf("wordie", usual) as WordRules;
  const wonAfter = Math.max(...secrets.map((secret) => guesses.indexOf(secret) + 1 || Infinity));
  if (wonAfter < guesses.length) {
    badRow(coded("rowsAfterWin", { row: wonAfter }));
  }
  if (rules.turns && guesses.length > rules.turns) {
    refuse(coded("tooManyGuesses", { count: guesses.length, turns: rules.turns }));
  }
  return { rules, secrets, moves: guesses.map((guess) => ({ guess })) };
}
