import type { InferOutput } from "valibot";
import type { gameRecord } from "./schema.ts";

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
export function isChosen(source: Source): source is Source & { kind: "word" | "challenge" } {
  return source.kind === "word" || source.kind === "challenge";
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
