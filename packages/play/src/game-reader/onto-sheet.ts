import type { Translator } from "@wordie/messages";
import { addTyped, type Sheet } from "../solve/sheet.ts";
import { type ParsedGame, parseText, textOf } from "./parsed-game.ts";
import { isPlainRows } from "./plain-rows.ts";
import { wordsNeeded } from "./steps.ts";

/**
 * What a text in the solver's box does. It adds rows, unless it is a whole game: a shared result,
 * squares with no words, or rows that start as the sheet's do. Throws if it cannot be read.
 */
export function addedToSheet(
  t: Translator,
  sheet: Sheet,
  text: string,
): (ReturnType<typeof addTyped> & { whole?: undefined }) | { whole: ParsedGame } {
  const given = parseText(text);
  const [first, second] = given.rows;
  const startsAgain =
    second?.guess && first?.marks && first.guess?.toLowerCase() === sheet.guesses[0];
  if (sheet.puzzles.length > 1 || (isPlainRows(text, {}) && !startsAgain)) {
    return addTyped(sheet, text);
  }
  const isWhole = startsAgain || given.headline || wordsNeeded(t, given);
  return isWhole ? { whole: given } : addTyped(sheet, textOf(given));
}
