import type { Coded } from "../coded.ts";
import type { Range } from "../limits.ts";
import type { Game, Lexicon, Refusal, Rules, Status } from "./game.ts";
import type { HangmanView } from "./hangman/view.ts";
import type { Options } from "./options.ts";
import type { WordView } from "./words/view.ts";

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
