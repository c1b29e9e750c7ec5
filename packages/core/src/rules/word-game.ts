/** Wordie and Durdle: their rules, their view and how a guess is played. */
import * as v from "valibot";
import { coded } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { largestGroup, nextStandIn, stillPossible } from "./evil.ts";
import { language, within } from "./fields.ts";
import {
  type Attempt,
  type CommonView,
  type Game,
  guessesOf,
  type Kind,
  type Lexicon,
} from "./game.ts";
import { brokenMode } from "./hard-mode.ts";
import { alphabetOf, endsOf, spell, unaccented } from "./languages.ts";
import { gamesOfKind } from "./options.ts";
import { countOf, fitsRows, type Mark, type Row, type Rule, score } from "./score.ts";

/** A new switch is `v.optional(v.literal(true))`, so that a game without it is written as before. */
export const wordRules = v.strictObject({
  game: v.picklist(gamesOfKind("words")),
  rule: v.picklist(["wordle", "durdle"]),
  length: within(LIMITS.length),
  /** Null for no limit. */
  turns: v.nullable(within(LIMITS.turns)),
  boards: v.pipe(v.number(), v.values(LIMITS.boards)),
  hard: v.boolean(),
  strict: v.boolean(),
  evil: v.boolean(),
  language: v.optional(language),
  /** Whether any letters make a guess, word or not. */
  any: v.optional(v.literal(true)),
});

export interface WordRules extends v.InferOutput<typeof wordRules> {}

export interface WordView extends CommonView {
  kind: "words";
  rules: WordRules;
  /** Null for no limit. */
  turnsLeft: number | null;
  boards: Board[];
}

export interface Board {
  /** The guesses up to the one that solved this board. */
  rows: Row[];
  solved: boolean;
  /** Once it is solved, the secret with its accents, if it has any: a letter for each tile. */
  accented?: string;
  /** The best mark that each guessed letter has had. */
  keys: Partial<Record<string, Mark>>;
}

const BEST_LAST = "BYG";

function keysOf(rows: readonly Row[]): Board["keys"] {
  const keys: Board["keys"] = {};
  for (const { guess, marks } of rows) {
    [...guess].forEach((letter, i) => {
      const mark = marks[i] as Mark;
      if (BEST_LAST.indexOf(mark) >= BEST_LAST.indexOf(keys[letter] ?? "B")) keys[letter] = mark;
    });
  }
  return keys;
}

export function boardOf(guesses: readonly string[], secret: string, rule: Rule): Board {
  const solvedAt = guesses.indexOf(secret);
  const played = solvedAt < 0 ? guesses : guesses.slice(0, solvedAt + 1);
  const rows = played.map((guess) => ({ guess, marks: score(guess, secret, rule) }));
  return { rows, solved: solvedAt >= 0, keys: keysOf(rows) };
}

function withAccents(board: Board, secret: string, written = secret): Board {
  const onTiles = (letter: string) => (unaccented(letter).length > 1 ? unaccented(letter) : letter);
  const accented = Array.from(written, onTiles).join("");
  const fits = accented !== secret && accented.length === secret.length;
  return board.solved && fits ? { ...board, accented } : board;
}

/** The letters that a row's tiles show. */
export function lettersShown({ rows, accented }: Board, turn: number): string | undefined {
  return (turn === rows.length - 1 && accented) || rows[turn]?.guess;
}

function wordView({ secrets, written }: Game, rules: WordRules, common: CommonView): WordView {
  const { guesses } = common;
  const turnsLeft = rules.turns === null ? null : rules.turns - guesses.length;
  const boards = secrets.map((secret, i) =>
    withAccents(boardOf(guesses, secret, rules.rule), secret, written?.[i]),
  );
  return { ...common, kind: "words", rules, turnsLeft, boards };
}

function rowsOf(game: Game, rule: Rule): Row[] {
  const guesses = guessesOf(game).map(({ guess }) => guess);
  return boardOf(guesses, game.secrets[0] as string, rule).rows;
}

/** The game after a guess that was not refused. */
function withGuess(game: Game, rules: WordRules, guess: string, lexicon: Lexicon): Game {
  const moves = [...game.moves, { guess }];
  if (!rules.evil) return { ...game, moves };
  const standIn = game.secrets[0] as string;
  const rows = rowsOf(game, rules.rule);
  const group = largestGroup(
    stillPossible(standIn, lexicon.pool, (word) => fitsRows(word, rows, rules.rule)),
    (word) => score(guess, word, rules.rule),
    // One green outweighs any number of yellows.
    (marks) => countOf(marks, "G") * (rules.length + 1) + countOf(marks, "Y"),
  );
  return { ...game, secrets: nextStandIn(standIn, group), moves };
}

export function playWord(game: Game, rules: WordRules, typed: string, lexicon: Lexicon): Attempt {
  const alphabet = alphabetOf(rules);
  const guess = spell(typed, rules);
  if (guess === undefined) {
    const why = coded("notLetters", endsOf(alphabet.toUpperCase()));
    return { ok: false, reason: "not-letters", why };
  }
  const { length } = rules;
  if (guess.length !== length) {
    const why = coded(guess.length < length ? "tooShort" : "tooLong", { length });
    return { ok: false, reason: "wrong-length", why };
  }
  const word = guess.toUpperCase();
  if (guessesOf(game).some((move) => move.guess === guess)) {
    return { ok: false, reason: "repeated", why: coded("alreadyPlayed", { word }) };
  }
  const known =
    lexicon.inDictionary(guess) || game.secrets.includes(guess) || lexicon.pool.includes(guess);
  if (!known && !rules.any)
    return { ok: false, reason: "unknown-word", why: coded("unknownWord", { word }) };
  const why = brokenMode(guess, rowsOf(game, rules.rule), rules);
  if (why) return { ok: false, reason: "hard-mode", why };
  return { ok: true, game: withGuess(game, rules, guess, lexicon) };
}

export const words: Kind<WordRules> = {
  fields: wordRules.entries,
  secretLength: LIMITS.length,
  secretCounts: LIMITS.boards,
  hintSteps: 3,
  guessesWords: true,
  usual({ turns = 0 }, { boards = 1, evil }) {
    if (turns === 0 || evil) return { turns: 0 };
    return { turns: boards > 1 ? Math.min(boards + turns, LIMITS.turns.max) : turns };
  },
  shape: ({ boards, length }) => ({ boards, length }),
  limit: ({ turns }) => turns,
  turnsUsed: (game) => guessesOf(game).length,
  isFound: (secret, guesses) => guesses.includes(secret),
  play: playWord,
  view: wordView,
  isSound: (game, { length }) =>
    game.secrets.every((secret) => secret.length === length) &&
    guessesOf(game).every(({ guess, hint }) => guess.length === length && !hint),
};
