import { type RawOptions, type Shelf, score } from "@wordie/core";
import { hasBuiltIn, shelfFor } from "@wordie/core/deal";
import { languageIn, spell } from "@wordie/core/rules";
import type { Translator } from "@wordie/messages";
import type { ParsedGame } from "./parsed-game.ts";

export interface Typo {
  word: string;
  why: string;
  /** The commonest word that is one slip away and fits the colours. */
  meant: string | undefined;
}

/** One wrong letter, or two neighbours swapped. */
function isSlipOf(typed: string, word: string): boolean {
  const wrong = [...word].flatMap((letter, i) => (letter === typed[i] ? [] : i));
  const [one = 0, other] = wrong;
  if (typed.length !== word.length || wrong.length > 2) return false;
  if (other === undefined) return true;
  return other === one + 1 && typed[one] === word[other] && typed[other] === word[one];
}

/** A slip in the last word would have the whole game graded against the wrong answer. */
export async function typoIn(t: Translator, parsed: ParsedGame, options: RawOptions, shelf: Shelf) {
  const { rows, secret, vouched, headline } = parsed;
  const { guess = "", marks = "G", doubtful } = rows.at(-1) ?? {};
  const rules = { language: languageIn(options) };
  const word = spell(guess, rules) ?? "";
  const isAnswer = (options.word ?? secret) === undefined && !/[BY]/.test(marks);
  if (!isAnswer || headline?.won === false || vouched || doubtful) return undefined;
  const isEven = rows.every((row) => spell(row.guess ?? "", rules)?.length === word.length);
  if (!isEven || !hasBuiltIn(word.length)) return undefined;
  const list = await shelfFor(rules, shelf).loadList(word.length);
  if (list.has(word)) return undefined;
  const fits = (answer: string) =>
    rows.slice(0, -1).every(({ guess = "", marks }) => {
      const played = spell(guess, rules) ?? guess;
      return played !== answer && (!marks || score(played, answer) === marks);
    });
  const meant = list.suggestions.find((other) => isSlipOf(word, other) && fits(other));
  return { word, why: t.gameReader.typo({ word: word.toUpperCase() }), meant } satisfies Typo;
}

/** The player's reply to a `Typo`: the word that was meant, which may be the same. */
export function withLastWord(parsed: ParsedGame, guess: string): ParsedGame {
  const rows = parsed.rows.with(-1, { ...parsed.rows.at(-1), guess });
  return { ...parsed, rows, vouched: true };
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
    return word.length !== mended.length || isSlipOf(word, mended);
  });
}
