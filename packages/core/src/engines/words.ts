import { type Game, guessesOf, type Lexicon, type Refusal, type WordRules } from "../game.ts";
import { demandsOf, missedDemand } from "../hard-mode.ts";
import { countOf, fitsRows, type Mark, type Row, type Rule, score } from "../score.ts";
import { isLetters } from "../text.ts";
import { ignoredClue } from "./clues.ts";
import { largestGroup, nextStandIn, stillPossible } from "./evil.ts";

export interface Board {
  /** The guesses up to the one that solved this board. */
  rows: Row[];
  solved: boolean;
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

function rowsOf(game: Game, rule: Rule): Row[] {
  const guesses = guessesOf(game).map(({ guess }) => guess);
  return boardOf(guesses, game.secrets[0] as string, rule).rows;
}

/** Why hard or strict mode forbids a guess after these rows, if it does. */
export function brokenMode(
  guess: string,
  rows: readonly Row[],
  { rule, hard, strict }: Pick<WordRules, "rule" | "hard" | "strict">,
): string | undefined {
  if (strict) return ignoredClue(guess, rows, rule);
  return hard ? missedDemand(guess, demandsOf(rows, rule)) : undefined;
}

export function refuseWord(
  game: Game,
  rules: WordRules,
  typed: string,
  lexicon: Lexicon,
): Refusal | undefined {
  if (typed !== "" && !isLetters(typed)) {
    return { reason: "not-letters", message: "Use only the letters A to Z" };
  }
  if (typed.length !== rules.length) {
    const fault = typed.length < rules.length ? "short" : "long";
    return { reason: "wrong-length", message: `Too ${fault}: use ${rules.length} letters` };
  }
  const guess = typed.toLowerCase();
  const name = guess.toUpperCase();
  const repeated = guessesOf(game).some((move) => move.guess === guess);
  const known =
    lexicon.inDictionary(guess) || game.secrets.includes(guess) || lexicon.pool.includes(guess);
  if (!known && !repeated) {
    return { reason: "unknown-word", message: `${name} is not in the dictionary` };
  }
  if (repeated) return { reason: "repeated", message: `You already played ${name}` };
  const message = brokenMode(guess, rowsOf(game, rules.rule), rules);
  return message ? { reason: "hard-mode", message } : undefined;
}

/** The game after a guess that was not refused. */
export function playWord(game: Game, rules: WordRules, guess: string, lexicon: Lexicon): Game {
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
