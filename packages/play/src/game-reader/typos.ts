/** Words that the dictionary lacks. The coach would grade them as if they could be played. */
import { type RawOptions, type Shelf, score } from "@wordie/core";
import type { Puzzle, SearchSpace } from "@wordie/core/coach";
import { hasBuiltIn, shelfFor } from "@wordie/core/deal";
import { type InLanguage, languageIn, spell } from "@wordie/core/rules";
import { gameReaderText, type Translator } from "@wordie/messages";
import { isPicture, isTypoOf, type ParsedGame } from "./parsed-game.ts";

export interface Typo {
  /** From 0. */
  row: number;
  word: string;
  why: string;
  /** The likeliest word that is one slip away and fits the colours. */
  meant: string | undefined;
}

async function loadSpelling(length: number, rules: InLanguage, all: Shelf) {
  const shelf = shelfFor(rules, all);
  const [list, common] = await Promise.all([shelf.loadList(length), shelf.loadCommon(length)]);
  return {
    has: (word: string) => list.has(word),
    /** Commonest first, but a word that could be a secret before one that could not. */
    near(typed: string): string[] {
      const near = list.suggestions.filter((word) => isTypoOf(typed, word));
      return near.sort((a, b) => Number(common.includes(b)) - Number(common.includes(a)));
    },
  };
}

/** The rows to ask about, in order. A picture has none: its doubtful tiles are asked about. */
export async function typosIn(
  t: Translator,
  parsed: ParsedGame,
  options: RawOptions,
  shelf: Shelf,
): Promise<Typo[]> {
  const { rows, headline, vouchedFor = [] } = parsed;
  const rules = { language: languageIn(options) };
  const words = rows.map(({ guess = "" }) => spell(guess, rules) ?? "");
  const length = words[0]?.length ?? 0;
  const isEven = words.every((word) => word.length === length);
  if (isPicture(parsed) || !isEven || !hasBuiltIn(length)) return [];
  const spelling = await loadSpelling(length, rules, shelf);

  const given = options.word ?? parsed.secret;
  const isWon = !/[BY]/.test(rows.at(-1)?.marks ?? "") && headline?.won !== false;
  const answerRow = given === undefined && isWon ? rows.length - 1 : -1;
  const named = String(given ?? "").split(",");
  const secrets = named.flatMap((secret) => spell(secret.trim(), rules) || []);
  const secret = secrets[0] ?? words[answerRow];
  const agrees = (guess: string, answer: string | undefined, row: number) => {
    const marks = rows[row]?.marks;
    return !marks || answer?.length !== length || score(guess, answer) === marks;
  };
  // While the game is under way, a word that fits its colours could give the answer away.
  const mayBeAnswer = (word: string) =>
    !secret && words.every((guess, row) => score(guess, word) === rows[row]?.marks);
  return words.flatMap((word, row) => {
    if (spelling.has(word) || vouchedFor.includes(word) || secrets.includes(word)) return [];
    const isAnswer = row === answerRow;
    const fits = (other: string) =>
      isAnswer
        ? words.slice(0, -1).every((guess, i) => guess !== other && agrees(guess, other, i))
        : agrees(other, secret, row) && (other !== secret || row === rows.length - 1);
    const values = { word: word.toUpperCase(), row: row + 1 };
    const why = isAnswer ? gameReaderText(t).typo(values) : gameReaderText(t).unknownGuess(values);
    const meant = spelling.near(word).find(fits);
    return { row, word, why, meant: meant && mayBeAnswer(meant) ? undefined : meant };
  });
}

/** The same for a puzzle under way, on any number of boards. */
export function typosInPuzzles(
  t: Translator,
  puzzles: readonly Puzzle[],
  vouchedFor: string[],
  shelf: Shelf,
): Promise<Typo[]> {
  const { rows, language } = puzzles.reduce((a, b) => (b.rows.length > a.rows.length ? b : a));
  return typosIn(t, { rows: [...rows], vouchedFor }, { language: language?.code }, shelf);
}

/** For where nobody can be asked. */
export function describeTypo(t: Translator, { why, meant }: Pick<Typo, "why" | "meant">): string {
  return meant ? `${why} ${gameReaderText(t).meant({ word: meant.toUpperCase() })}` : why;
}

/** The player's reply to a `Typo`: the word that was meant, which may be the same. */
export function withReply(parsed: ParsedGame, { row, word }: Typo, guess: string): ParsedGame {
  if (guess === word) return { ...parsed, vouchedFor: [...(parsed.vouchedFor ?? []), word] };
  return { ...parsed, rows: parsed.rows.with(row, { ...parsed.rows[row], guess }) };
}

/** An opener that is no word is still valued, and can seem to beat every real one. */
export async function openerWarnings(
  t: Translator,
  words: readonly string[],
  { position: { guesses, language } }: SearchSpace,
  shelf: Shelf,
): Promise<string[]> {
  const unlisted = [...new Set(words)].filter((word) => !guesses.includes(word));
  const length = unlisted[0]?.length;
  if (!length) return [];
  const rules = { language: languageIn({ language }) };
  const spelling = hasBuiltIn(length) ? await loadSpelling(length, rules, shelf) : undefined;
  return unlisted
    .filter((word) => !spelling?.has(word))
    .map((word) => {
      const why = gameReaderText(t).unknownOpener({ word: word.toUpperCase() });
      return describeTypo(t, { why, meant: spelling?.near(word)[0] });
    });
}
