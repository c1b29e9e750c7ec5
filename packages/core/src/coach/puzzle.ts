import { WordieError } from "../error.ts";
import { type Game, LIMITS, type WordRules } from "../game.ts";
import type { Row } from "../score.ts";
import { parseOptions, type RawOptions, refuse } from "../setup/options.ts";
import { checkCombination, rulesOf, shapeOf } from "../setup/rules.ts";
import { isLetters, quoted } from "../text.ts";

/** One board of a word game, as the player sees it. */
export interface Puzzle extends Pick<WordRules, "rule" | "length" | "turns" | "hard" | "strict"> {
  rows: readonly Row[];
}

/** As much of a game as a review needs. */
export type PlayedGame = Pick<Game, "rules" | "secrets" | "moves">;

/** A puzzle played elsewhere is taken to be Wordle. */
const WORDLE_TURNS = 6;
const MOST_ROWS = 100;
const MOST_CHARACTERS = 10_000;

const SQUARES: Record<string, string> = {
  "🟩": "G",
  "🟧": "G",
  "🟨": "Y",
  "🟦": "Y",
  "⬛": "B",
  "⬜": "B",
};
const RUN_OF_SQUARES = /[🟩🟧🟨🟦⬛⬜]+/gu;

function badRow(message: string): never {
  throw new WordieError("bad-row", message);
}

function piecesOf(text: string, most: number): string[] {
  const tooMany = `At most ${MOST_ROWS} rows can be read. Give the rows of one game.`;
  if (text.length > MOST_CHARACTERS) badRow(tooMany);
  const pieces = text.split(/[\s:=,;]+/).filter(Boolean);
  return pieces.length > most ? badRow(tooMany) : pieces;
}

function wordOf(text: string, row: number, length: number): string {
  if (!isLetters(text)) badRow(`Row ${row}: ${quoted(text)} must have only the letters a to z.`);
  const { min, max } = LIMITS.length;
  const fault = `Row ${row}: ${quoted(text)} has ${text.length} letter${text[1] ? "s" : ""}`;
  if (text.length < min || text.length > max) badRow(`${fault}; words have ${min} to ${max}.`);
  if (text.length !== length) badRow(`${fault}, but this puzzle's words have ${length}.`);
  return text.toLowerCase();
}

function marksOf(text: string | undefined, row: number, guess: string): string {
  if (text?.length === guess.length && /^[bygBYG]+$/.test(text)) return text.toUpperCase();
  const example = `${guess}:${"BYG".padEnd(guess.length, "B")}`;
  const given = text === undefined ? "" : `, not ${quoted(text)}`;
  return badRow(`Row ${row} needs ${guess.length} marks of B, Y or G, like ${example}${given}.`);
}

/** Reads rows such as `crane:BYBBG`, with the marks in any case or as pasted squares. */
export function readPuzzle(text: string, raw: RawOptions = {}): Puzzle {
  const { rule = "wordle", hard = false, strict = false, ...options } = parseOptions(raw);
  const lettered = text
    .slice(0, MOST_CHARACTERS + 1)
    .replace(/[\ufe0e\ufe0f]/g, "")
    .replace(RUN_OF_SQUARES, (run) => ` ${Array.from(run, (square) => SQUARES[square]).join("")} `);
  const pieces = piecesOf(text.length > MOST_CHARACTERS ? text : lettered, 2 * MOST_ROWS);
  const length = options.length ?? pieces[0]?.length ?? 5;
  const rows: Row[] = [];
  for (let i = 0; i < pieces.length; i += 2) {
    const guess = wordOf(pieces[i] as string, rows.length + 1, length);
    rows.push({ guess, marks: marksOf(pieces[i + 1], rows.length + 1, guess) });
  }
  return { rows, rule, length, hard, strict, turns: (options.turns ?? WORDLE_TURNS) || null };
}

/**
 * Reads the guesses of a game played elsewhere. The `word` option gives the secret; without it
 * the last guess is taken to have won.
 */
export function readPlayedGame(text: string, raw: RawOptions = {}): PlayedGame {
  const options = parseOptions(raw);
  const pieces = piecesOf(text, MOST_ROWS);
  if (pieces.length === 0) badRow("There are no guesses to review. Give them in the order played.");
  const chosen = options.word?.split(",");
  const length = (chosen?.[0] ?? pieces[0] ?? "").length;
  const guesses = pieces.map((piece, i) => wordOf(piece, i + 1, length));
  const secrets = chosen ?? guesses.slice(-1);
  const shaped = { ...options, ...shapeOf("wordie", secrets, options) };
  checkCombination("wordie", shaped);
  const usual = secrets.length > 1 ? shaped : { turns: WORDLE_TURNS, ...shaped };
  const rules = rulesOf("wordie", usual) as WordRules;
  const wonAfter = Math.max(...secrets.map((secret) => guesses.indexOf(secret) + 1 || Infinity));
  if (wonAfter < guesses.length) {
    badRow(`Row ${wonAfter} won the game. Leave out the rows after it, or give the right secret.`);
  }
  if (guesses.length > (rules.turns ?? Infinity)) {
    refuse(
      `${guesses.length} guesses don't fit in ${rules.turns} turns. Allow more (0: no limit).`,
    );
  }
  return { rules, secrets, moves: guesses.map((guess) => ({ guess })) };
}
