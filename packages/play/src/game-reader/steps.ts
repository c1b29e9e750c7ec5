import { type RawOptions, type Row, type Rule, score, type WordRules } from "@wordie/core";
import { type Puzzle, puzzlesFrom, readPlayedGame } from "@wordie/core/coach";
import { titleOfLeagueGame } from "@wordie/core/league";
import { isWin, keepsHardMode } from "@wordie/core/rules";
import { gameReaderText, type Translator } from "@wordie/messages";
import { isPicture, type ParsedGame, refuseRows, textOf } from "./parsed-game.ts";

/** What the player must add before the coach can begin. */
export interface Need {
  need: "words" | "answer";
  why: string;
  /** Whether what was given is wrong, and not merely incomplete. */
  isFault?: true;
}

/** The options that the game itself implies, less any that the player has set. */
type Implied = { rule?: Rule; hard?: "1"; turns?: string };

interface Reviewable {
  need?: undefined;
  /** To lay over the player's options, for `reviewInputOfText`. */
  fields: Implied & { typed: string; word: string; number?: string };
  /** The first board's. */
  rows: Row[];
}

const WORDLE_TURNS = 6;

function describeHeadline(t: Translator, { headline }: ParsedGame): string | undefined {
  if (!headline) return undefined;
  const game = headline.game === "scoredle" ? "Scoredle" : titleOfLeagueGame(headline.game);
  const { number = 0 } = headline;
  return gameReaderText(t).headline({ ...headline, game, number, numbered: "number" in headline });
}

export function wordsNeeded(t: Translator, parsed: ParsedGame): Need | undefined {
  const { rows } = parsed;
  const [row, count] = [rows.findIndex(({ guess }) => !guess) + 1, rows.length];
  if (row === 0) return undefined;
  const why = rows.some(({ guess }) => guess)
    ? gameReaderText(t).needsSomeWords({ row, count })
    : gameReaderText(t).needsWords({ count });
  return { need: "words", why: [describeHeadline(t, parsed), why].filter(Boolean).join(" ") };
}

/** Whether more can be played, so that a hint is wanted and not a review. */
export function isUnderWay({ rows, headline, secret }: ParsedGame): boolean {
  const marks = rows.at(-1)?.marks;
  return !headline && !secret && rows.length !== WORDLE_TURNS && !!marks && !isWin(marks);
}

/** A star says hard mode. It is believed only if the guesses kept to it. */
function impliedBy(parsed: ParsedGame, rows: readonly Row[], options: RawOptions): Implied {
  const { headline } = parsed;
  const isHard = headline?.hard && keepsHardMode(rows, "wordle");
  const isLong = parsed.rows.length > WORDLE_TURNS && isPicture(parsed);
  const limit = headline?.limit ?? (isLong ? 0 : undefined);
  const implied: Implied = {
    ...(headline?.game === "durdle" && { rule: "durdle" }),
    ...(isHard && { hard: "1" }),
    ...(limit !== undefined && { turns: String(limit) }),
  };
  const set = new Set(
    Object.entries(options).flatMap(([name, v]) => (v === undefined ? [] : name)),
  );
  return Object.fromEntries(Object.entries(implied).filter(([name]) => !set.has(name)));
}

function clashOf(
  t: Translator,
  parsed: ParsedGame,
  due: readonly Row[],
  secret: string,
): Need | undefined {
  const { rows } = parsed;
  const row = rows.findIndex(({ marks }, i) => marks && marks !== due[i]?.marks);
  const wrong = due[row];
  if (!wrong) return undefined;
  const isDurdle = due.every(({ guess }, i) =>
    [undefined, score(guess, secret, "durdle")].includes(rows[i]?.marks),
  );
  const values = {
    row: row + 1,
    secret: secret.toUpperCase(),
    guess: wrong.guess.toUpperCase(),
    due: wrong.marks,
    marks: rows[row]?.marks ?? "",
  };
  const why =
    isPicture(parsed) && !isDurdle
      ? gameReaderText(t).misread(values)
      : gameReaderText(t).clash({ ...values, durdle: isDurdle });
  return { need: "words", why, isFault: true };
}

/** The game to review, once its words and answer are known and agree with its colours. */
export function reviewStep(
  t: Translator,
  parsed: ParsedGame,
  options: RawOptions,
): Need | Reviewable {
  const needed = wordsNeeded(t, parsed);
  if (needed) return needed;
  const { rows, headline } = parsed;
  const lastMarks = rows.at(-1)?.marks;
  const isOpen = lastMarks ? !isWin(lastMarks) : headline?.won === false;
  const word = options.word ?? parsed.secret;
  if (isOpen && word === undefined) return { need: "answer", why: gameReaderText(t).needsAnswer() };

  const typed = rows.map(({ guess }) => guess).join(" ");
  const game = readPlayedGame(typed, { ...options, ...impliedBy(parsed, [], options), word });
  const [secret = "", other] = game.secrets;
  if (other && rows.some(({ marks }) => marks)) refuseRows(gameReaderText.coded("boardsMarked"));
  const { rule } = game.rules as WordRules;
  const guesses = game.moves.flatMap((move) => ("guess" in move ? move.guess : []));
  const due = guesses.map((guess) => ({ guess, marks: score(guess, secret, rule) }));
  const puzzle = parsed.shared && { number: String(parsed.shared.number) };
  const fields = {
    ...impliedBy(parsed, due, options),
    typed,
    word: game.secrets.join(),
    ...puzzle,
  };
  return clashOf(t, parsed, due, secret) ?? { fields, rows: due };
}

/** The rows to solve, once each has its word. Throws if they cannot be read. */
export function solveStep(t: Translator, parsed: ParsedGame, options: RawOptions) {
  const needed = wordsNeeded(t, parsed);
  if (needed) return needed;
  const text = textOf(parsed);
  const { rows } = puzzlesFrom(text, { ...options, turns: 0 })[0] as Puzzle;
  return { need: undefined, text, rows, fields: impliedBy(parsed, rows, options) };
}
