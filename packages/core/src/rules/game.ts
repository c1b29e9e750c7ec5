/** A game's data, and what each kind of game must supply. */
import type { InferOutput } from "valibot";
import type { Coded } from "../error.ts";
import type { Range } from "../limits.ts";
import type { gameRecord } from "./game-schema.ts";
import type { HangmanView } from "./hangman.ts";
import type { Options } from "./options.ts";
import type { WordView } from "./word-game.ts";

/** A game as it is played and as it is saved. Everything else is computed from this. */
export interface Game<Own extends Rules = Rules> extends InferOutput<typeof gameRecord> {
  rules: Own;
}

export type Rules = InferOutput<typeof gameRecord>["rules"];
/** The rules of one game, such as `WordRules` for `"wordie"`. */
export type RulesOf<Name extends Rules["game"], Each = Rules> = Each extends { game: infer Names }
  ? Name extends Names
    ? Each
    : never
  : never;
/** How the secrets were dealt. */
export type Source = Game["source"];
export type Move = Game["moves"][number];
export type Guess = Extract<Move, { guess: string }>;
export type Status = "playing" | "won" | "lost";

/** Whether a person picked the secrets, so that they may be in no list. */
export function isChosen(source: Source): boolean {
  return source.kind === "word" || source.kind === "challenge" || "chosen" in source;
}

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
  /** How the word that the evil host ends on is written. */
  spelling?(word: string): string;
  /** Mixed into the choice of Hangman's hints, which could otherwise be worked back to the secret. */
  salt?: string;
}

export function guessesOf(game: Pick<Game, "moves">): Guess[] {
  return game.moves.filter((move) => "guess" in move);
}

/** A game's `written`, which it has only where that says more than its secrets. */
export function writtenFor(secrets: readonly string[], spelling: Lexicon["spelling"]) {
  const written = spelling && secrets.map((secret) => spelling(secret));
  return written && written.join() !== secrets.join() ? { written } : {};
}

/** As much of a game as a review needs. */
export type PlayedGame = Pick<Game, "rules" | "secrets" | "written" | "moves">;

export interface CommonView {
  status: Status;
  gaveUp: boolean;
  guesses: string[];
  /** How often the coach was asked, in the whole game. */
  hintsUsed: number;
  /** How many of the coach's steps have been shown since the last guess. */
  hintStep: number;
  /** Null until the game is over. */
  secrets: readonly string[] | null;
  /** Once it is over, the secrets as they are written, if that is with more than their letters. */
  written?: readonly string[];
}

/** All that the player may see. It needs no word list, so any saved game can be shown. */
export type View<Own extends Rules = Rules> = Own extends WordView["rules"]
  ? WordView
  : HangmanView;

/** Why a guess was not played. It costs nothing. */
export interface Refused {
  reason: Refusal["reason"];
  why: Coded;
}

export type Attempt = { ok: true; game: Game } | ({ ok: false } & Refused);

/** What the rest of core needs to know of a kind of game, so that it never asks which it has. */
export interface Kind<Own extends Rules = Rules> {
  /** The fields of its rules, in the order that they are written. */
  fields: Readonly<Record<string, { type: string }>>;
  secretLength: Range;
  secretCounts: readonly number[];
  hintSteps: number;
  /** Whether a guess is a word, and so is looked up in the dictionary. */
  guessesWords: boolean;
  /** The defaults that depend on the other options. */
  usual(preset: Options, asked: Options): Options;
  /** How many secrets there are, and their length unless that is free. */
  shape(rules: Own): { boards: number; length?: number };
  /** How many turns may be used. Null for no limit. */
  limit(rules: Own): number | null;
  turnsUsed(game: Game): number;
  isFound(secret: string, guesses: readonly string[]): boolean;
  play(game: Game, rules: Own, typed: string, lexicon: Lexicon): Attempt;
  view(game: Game, rules: Own, common: CommonView): View;
  /** Whether the engine could have made these secrets and guesses. */
  isSound(game: Game, rules: Own): boolean;
}
