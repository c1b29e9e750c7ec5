import type { Coded, Mark } from "@wordie/core";
import { coded, inputError } from "@wordie/messages";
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
  /** Whether the player has stood by a last word that the dictionary lacks. */
  vouched?: boolean;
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

/** As `bringText`, for a text that came from a file or another app and so must hold a game. */
export function parseGame(text: string): ParsedGame {
  const parsed = parseText(text);
  return parsed.rows.length > 0 ? parsed : refuseRows(coded("gameReader.nothing"));
}

export const isPicture = ({ rows }: ParsedGame) => rows[0]?.doubtful !== undefined;

/** The rows with these words in them. If the text is no list of words, it is a game of its own. */
export function withWords(parsed: ParsedGame, text: string): ParsedGame {
  const given = parseText(text);
  if (given.headline || given.rows.some((row) => row.marks)) return given;
  const [rows, count] = [parsed.rows.length, given.rows.length];
  if (count !== rows) refuseRows(coded("gameReader.wordCount", { rows, count }));
  const filled = parsed.rows.map(({ marks }, i) => ({ marks, guess: given.rows[i]?.guess }));
  return { ...parsed, rows: filled, vouched: false };
}

/** The player has looked at this tile, so it is no longer in doubt. */
export function withTile(parsed: ParsedGame, at: Place, letter: string, mark: Mark): ParsedGame {
  const { guess = "", marks = "", doubtful = [] } = parsed.rows[at.row] ?? {};
  const rows = parsed.rows.with(at.row, {
    guess: [...guess].with(at.place, letter.toLowerCase()).join(""),
    marks: [...marks].with(at.place, mark).join(""),
    doubtful: doubtful.filter((place) => place !== at.place),
  });
  return { ...parsed, rows };
}

/** From 0. */
export interface Place {
  row: number;
  place: number;
}

export function doubtsOf({ rows }: ParsedGame): Place[] {
  return rows.flatMap(({ doubtful = [] }, row) => doubtful.map((place) => ({ row, place })));
}

export function withoutDoubts(parsed: ParsedGame): ParsedGame {
  return { ...parsed, rows: parsed.rows.map((row) => ({ ...row, doubtful: [] })) };
}

/** As `solve` and `review` take them. */
export function textOf({ rows }: ParsedGame): string {
  return rows.map(({ guess, marks }) => (marks ? `${guess}:${marks}` : guess)).join(" ");
}
