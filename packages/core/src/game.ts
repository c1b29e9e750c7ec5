import type { Day } from "./days.ts";
import type { Rule } from "./score.ts";

export const GAMES = ["wordie", "durdle", "hangman"] as const;
export type GameName = (typeof GAMES)[number];

/** The ranges of the options, inclusive. */
export const LIMITS = {
  length: { min: 4, max: 11 },
  hangmanLength: { min: 2, max: 30 },
  turns: { min: 1, max: 20 },
  guesses: { min: 1, max: 26 },
  boards: [1, 2, 4, 8],
  seedLength: 1000,
  clueLength: 140,
  recordsBytes: 100 * 1024 * 1024,
} as const;

export interface WordRules {
  game: "wordie" | "durdle";
  rule: Rule;
  length: number;
  /** Null for no limit. */
  turns: number | null;
  boards: number;
  hard: boolean;
  strict: boolean;
  evil: boolean;
}

export interface HangmanRules {
  game: "hangman";
  /** How many wrong guesses lose the game. */
  guesses: number;
  /** Whether a miss rules out another letter for free. */
  hints: boolean;
  evil: boolean;
}

export type Rules = WordRules | HangmanRules;

/** How the secrets were dealt. */
export type Source =
  | { kind: "random" }
  | { kind: "seed"; seed: string }
  | { kind: "daily"; day: Day }
  | { kind: "word" }
  | { kind: "challenge"; clue?: string };

/** Whether a person picked the secrets, so that they may be in no list. */
export function isChosen(source: Source): source is Source & { kind: "word" | "challenge" } {
  return source.kind === "word" || source.kind === "challenge";
}

/** `hint` is the letter that Hangman ruled out after this guess. */
export type Guess = { guess: string; hint?: string };
export type Move = Guess | { coach: true } | { giveUp: true };

/** A game as it is played and as it is saved. Everything else is computed from this. */
export interface Game {
  version: 1;
  id: string;
  /** The player's calendar day when it was dealt. */
  day: Day;
  startedAt: string;
  /** The time of the last move. */
  playedAt: string;
  source: Source;
  /** Where the secrets came from: `common`, `past`, or the `listId` of the player's own file. */
  list: string;
  rules: Rules;
  /** One per board. The evil host's is a stand-in that fits every reply so far. */
  secrets: readonly string[];
  moves: readonly Move[];
}

export type Status = "playing" | "won" | "lost";

/** Why a guess was not played. It costs nothing. */
export interface Refusal {
  reason: "not-letters" | "wrong-length" | "unknown-word" | "repeated" | "hard-mode";
  message: string;
}

/** The words that a game in progress needs. */
export interface Lexicon {
  /** Every word that could have been dealt. */
  pool: readonly string[];
  inDictionary(word: string): boolean;
}

export function guessesOf(game: Pick<Game, "moves">): Guess[] {
  return game.moves.filter((move) => "guess" in move);
}
