import { missesOf, usedLetters } from "./engines/hangman.ts";
import { type Board, boardOf } from "./engines/words.ts";
import { type Game, guessesOf, type HangmanRules, type Status, type WordRules } from "./game.ts";
import { getAvailableLetters, getGuessedWord, isWordGuessed } from "./letters.ts";

interface CommonView {
  status: Status;
  gaveUp: boolean;
  guesses: string[];
  /** How often the coach was asked, in the whole game. */
  hintsUsed: number;
  /** How many of the coach's steps have been shown since the last guess. */
  hintStep: number;
  /** Null until the game is over. */
  secrets: readonly string[] | null;
}

export interface WordView extends CommonView {
  kind: "words";
  rules: WordRules;
  /** Null for no limit. */
  turnsLeft: number | null;
  boards: Board[];
}

export interface HangmanTurn {
  guess: string;
  hit: boolean;
  /** The word as it stood after this guess. */
  shown: string;
  hint: string | null;
}

export interface HangmanView extends CommonView {
  kind: "hangman";
  rules: HangmanRules;
  /** Wrong guesses left. */
  turnsLeft: number;
  /** The word so far, such as `h_pp_`. */
  shown: string;
  turns: HangmanTurn[];
  /** The letters neither guessed nor hinted. */
  available: string;
}

/** All that the player may see. It needs no word list, so any saved game can be shown. */
export type View = WordView | HangmanView;

function gaveUp(game: Game): boolean {
  return game.moves.some((move) => "giveUp" in move);
}

/** What counts against the limit: every guess in a word game, only the misses in Hangman. */
export function turnsUsed(game: Game): number {
  return (game.rules.game === "hangman" ? missesOf(game) : guessesOf(game)).length;
}

export function statusOf(game: Game): Status {
  const { rules, secrets } = game;
  const guesses = guessesOf(game).map(({ guess }) => guess);
  const isFound = (secret: string) =>
    rules.game === "hangman" ? isWordGuessed(secret, guesses) : guesses.includes(secret);
  if (secrets.every(isFound)) return "won";
  const limit = rules.game === "hangman" ? rules.guesses : (rules.turns ?? Infinity);
  return gaveUp(game) || turnsUsed(game) >= limit ? "lost" : "playing";
}

function hangmanTurns(game: Game, secret: string): HangmanTurn[] {
  let guessed = "";
  return guessesOf(game).map(({ guess, hint = null }) => {
    guessed += guess;
    return { guess, hit: secret.includes(guess), shown: getGuessedWord(secret, guessed), hint };
  });
}

export function viewOf(game: Game): View {
  const { rules, moves, secrets } = game;
  const status = statusOf(game);
  const guesses = guessesOf(game).map(({ guess }) => guess);
  const common: CommonView = {
    status,
    gaveUp: gaveUp(game),
    guesses,
    hintsUsed: moves.filter((move) => "coach" in move).length,
    hintStep: moves.length - 1 - moves.findLastIndex((move) => !("coach" in move)),
    secrets: status === "playing" ? null : secrets,
  };
  if (rules.game !== "hangman") {
    const turnsLeft = rules.turns === null ? null : rules.turns - guesses.length;
    const boards = secrets.map((secret) => boardOf(guesses, secret, rules.rule));
    return { ...common, kind: "words", rules, turnsLeft, boards };
  }
  const secret = secrets[0] as string;
  return {
    ...common,
    kind: "hangman",
    rules,
    turnsLeft: rules.guesses - turnsUsed(game),
    shown: getGuessedWord(secret, guesses),
    turns: hangmanTurns(game, secret),
    available: getAvailableLetters(usedLetters(game)),
  };
}
