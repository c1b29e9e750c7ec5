import type { RawOptions } from "@wordie/core";
import type { Translator } from "@wordie/messages";
import { checked } from "../checked.ts";
import {
  isSameGame,
  lacksWords,
  type ParsedGame,
  parseText,
  textOf,
  withWords,
} from "../game-reader/parsed-game.ts";
import { reviewStep } from "../game-reader/steps.ts";

/** A review's form: a box for the guesses, a box for the answer, and the game that they make. */
export interface Entered {
  typed: string;
  word: string;
  parsed: ParsedGame;
  /** The answer to the game before, which was still in its box and has been taken out. */
  dropped?: string;
}

/** A game that came whole, as a file or a paste. Nothing of the one before is kept. */
export function enteredOf(parsed: ParsedGame): Entered {
  const hasWords = parsed.rows.some(({ guess }) => guess);
  const words = parsed.rows.map(({ guess = "" }) => guess).join(" ");
  const typed = !hasWords ? "" : lacksWords(parsed) ? words.trim() : textOf(parsed);
  return { typed, word: "", parsed };
}

interface Boxes {
  typed: string;
  word: string;
  /** Whether the player has written in the answer's box since the form was last sent. */
  isWordNew: boolean;
}

const hasMarks = ({ rows }: ParsedGame) => rows.some(({ marks }) => marks);

/** Squares that wait for their words, or for better ones, take the words typed. Marks in the box do not. */
function takesWords(t: Translator, { parsed, word, typed }: Entered, options: RawOptions): boolean {
  const step = checked(t, () => reviewStep(t, parsed, { ...options, word: word || undefined }));
  if (step.value) return step.value.need === "words" && !hasMarks(parseText(typed));
  return parsed.headline !== undefined;
}

/** One word of a shared result is put right, so its headline, with the day and rules, still holds. */
function mendsResult({ headline, rows }: ParsedGame, given: ParsedGame): boolean {
  if (!headline || given.headline || rows.length !== given.rows.length) return false;
  const changed = given.rows.filter(
    ({ guess }, i) => guess?.toLowerCase() !== rows[i]?.guess?.toLowerCase(),
  );
  // Players open with the same word every day, so two short games may differ in only one.
  return (
    changed.length <= 1 && (rows.length > 2 || given.rows.at(-1)?.guess === rows.at(-1)?.guess)
  );
}

/** The form once it is sent again. Throws if its text cannot be read. */
export function enteredAfter(
  t: Translator,
  before: Entered | undefined,
  { typed, word, isWordNew }: Boxes,
  options: RawOptions,
): Entered {
  if (before?.typed === typed) return { typed, word, parsed: before.parsed };
  const given = parseText(typed);
  const isWords = !given.headline && !hasMarks(given);
  if (before && isWords && takesWords(t, before, options)) {
    return { typed: textOf(given), word, parsed: withWords(before.parsed, typed) };
  }
  if (before && mendsResult(before.parsed, given)) {
    const rows = given.rows.map((row, i) => ({
      ...row,
      marks: row.marks ?? before.parsed.rows[i]?.marks,
    }));
    return { typed: textOf(given), word, parsed: { ...before.parsed, rows } };
  }
  const entered =
    lacksWords(given) || typed.includes("\n") ? enteredOf(given) : { typed, parsed: given };
  const isStale = !isWordNew && before?.parsed.rows[0] && !isSameGame(before.parsed, given);
  return isStale && word ? { ...entered, word: "", dropped: word } : { ...entered, word };
}
