import type { Coded, Mark } from "@wordie/core";
import { gameReaderText, inputError, markName, type Translator } from "@wordie/messages";
import {
  type Paste,
  type PastedRow,
  ReadingError,
  readPaste,
  readSharedResults,
  type SharedResult,
} from "@wordie/readers/paste";

interface ParsedRow extends PastedRow {
  /** Only a row from a picture has this: the places that may have been misread. */
  doubtful?: number[];
}

/** A game played elsewhere, as far as it has been read. It is plain data. */
export interface ParsedGame extends Omit<Paste, "rows"> {
  rows: ParsedRow[];
  /** The Times' own result, which can be kept even without its letters. */
  shared?: SharedResult | undefined;
  /** The words that the dictionary lacks, and that the player has stood by. */
  vouchedFor?: string[];
}

export function refuseRows(why: Coded | string): never {
  throw inputError("bad-row", why);
}

export function parseText(text: string): ParsedGame {
  try {
    const paste = readPaste(text);
    const { rows, headline } = paste;
    // A score alone still says how many words to ask for.
    const blanks = Array.from({ length: headline?.turns ?? 0 }, () => ({}));
    const tidied = rows.map((row) => ({ ...row, marks: row.marks?.toUpperCase() }));
    const [shared] = readSharedResults(text);
    return { ...paste, shared, rows: rows.length > 0 ? tidied : blanks };
  } catch (error) {
    if (error instanceof ReadingError) refuseRows(error.coded);
    throw error;
  }
}

/** As `parseText`, for a text that came from a file or another app and so must hold a game. */
export function parseGame(text: string): ParsedGame {
  const parsed = parseText(text);
  return parsed.rows.length > 0 ? parsed : refuseRows(gameReaderText.coded("nothing"));
}

export const isPicture = ({ rows }: ParsedGame) => rows[0]?.doubtful !== undefined;

/** The rows with these words in them. If the text is no list of words, it is a game of its own. */
export function withWords(parsed: ParsedGame, text: string): ParsedGame {
  const given = parseText(text);
  if (given.headline || given.rows.some((row) => row.marks)) return given;
  const [rows, count] = [parsed.rows.length, given.rows.length];
  if (count !== rows) refuseRows(gameReaderText.coded("wordCount", { rows, count }));
  const filled = parsed.rows.map(({ marks }, i) => ({ marks, guess: given.rows[i]?.guess }));
  return { ...parsed, rows: filled };
}

/** The player has looked at this tile, so it is no longer in doubt. */
export function withTile(
  parsed: ParsedGame,
  at: TilePosition,
  letter: string,
  mark: Mark,
): ParsedGame {
  const { guess = "", marks = "", doubtful = [] } = parsed.rows[at.row] ?? {};
  const rows = parsed.rows.with(at.row, {
    guess: [...guess].with(at.place, letter.toLowerCase()).join(""),
    marks: [...marks].with(at.place, mark).join(""),
    doubtful: doubtful.filter((place) => place !== at.place),
  });
  return { ...parsed, rows };
}

/** From 0. */
export interface TilePosition {
  row: number;
  place: number;
}

export function doubtsOf({ rows }: ParsedGame): TilePosition[] {
  return rows.flatMap(({ doubtful = [] }, row) => doubtful.map((place) => ({ row, place })));
}

/** A sentence for each tile of a picture that may have been misread, or for a whole row of them. */
export function describeDoubts(t: Translator, parsed: ParsedGame): string[] {
  return parsed.rows.flatMap(({ guess = "", marks = "", doubtful = [] }, row) => {
    if (guess && doubtful.length === guess.length) {
      return gameReaderText(t).terminal.doubtRow({
        row: row + 1,
        guess: guess.toUpperCase(),
        marks,
      });
    }
    return doubtful.map((place) => {
      const [letter, mark] = [guess.charAt(place).toUpperCase(), markName(t, marks[place] as Mark)];
      return gameReaderText(t).terminal.doubt({ row: row + 1, place: place + 1, letter, mark });
    });
  });
}

export function withoutDoubts(parsed: ParsedGame): ParsedGame {
  return { ...parsed, rows: parsed.rows.map((row) => ({ ...row, doubtful: [] })) };
}

/** As `solve` and `review` take them. */
export function textOf({ rows }: ParsedGame): string {
  return rows.map(({ guess, marks }) => (marks ? `${guess}:${marks}` : guess)).join(" ");
}

/** One wrong letter, or two neighbours swapped. */
export function isTypoOf(typed: string, word: string): boolean {
  const wrong = [...word].flatMap((letter, i) => (letter === typed[i] ? [] : i));
  const [one = 0, other] = wrong;
  if (typed.length !== word.length || wrong.length > 2) return false;
  if (other === undefined) return true;
  return other === one + 1 && typed[one] === word[other] && typed[other] === word[one];
}

/** Whether rows only correct or continue those before, so that an answer given for those holds. */
export function isSameGame(before: ParsedGame, after: ParsedGame): boolean {
  const wordsOf = ({ rows }: ParsedGame) => rows.map(({ guess = "" }) => guess.toLowerCase());
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const changed = old.filter((word, i) => word && word !== now[i]);
  // Players open with the same word every day.
  if (old.length < 2 || old.length > now.length || changed.length > 1) return false;
  return changed.every((word) => {
    const mended = now[old.indexOf(word)] ?? "";
    return word.length !== mended.length || isTypoOf(word, mended);
  });
}

export const lacksWords = ({ rows }: ParsedGame) => rows.some(({ guess }) => !guess);
