import type { Game } from "../../rules/game.ts";
import type { Attempt } from "../../rules/kind.ts";
import { type Row, sieveFor } from "../../rules/score.ts";
import { playWord } from "../../rules/words/engine.ts";
import type { WordRules } from "../../rules/words/schema.ts";
import { fitting } from "../puzzle/candidates.ts";
import type { Lists } from "../puzzle/lists.ts";

/** A turn to be played: all that the player could see. */
export interface DrillPosition {
  rules: WordRules;
  rows: readonly Row[];
}

/** The same on every device, whichever game it came from. */
export function positionKey({ rules, rows }: DrillPosition): string {
  const { rule, turns, hard, strict, language } = rules;
  const seen = rows.map(({ guess, marks }) => guess + marks);
  return [rule, turns, hard, strict, language?.code, ...seen].join();
}

/** The likely secrets, likeliest first. As in a review, the real one is among them. */
export function wordsAt({ rules, rows }: DrillPosition, lists: Lists, secret?: string): string[] {
  const answers = secret ? lists.answers.concat(secret) : lists.answers;
  return fitting({ ...lists, answers }, rules.length, sieveFor(rows, rules.rule)).words;
}

/** A game that has reached the position. Any secret that fits will do, as no grade depends on it. */
export function gameAt({ rules, rows }: DrillPosition, secret: string): Game {
  // The engine and the coach read only a game's rules, secrets and moves.
  const played: Partial<Game> = {
    rules,
    secrets: [secret],
    moves: rows.map(({ guess }) => ({ guess })),
  };
  return played as Game;
}

/** Plays what was typed as a game would, with the same refusals. */
export function playAt(
  position: DrillPosition,
  secret: string,
  typed: string,
  lists: Lists,
): Attempt {
  const inDictionary = (word: string) =>
    lists.guesses.includes(word) || lists.withheld?.includes(word) === true;
  const lexicon = { pool: lists.answers, inDictionary };
  return playWord(gameAt(position, secret), position.rules, typed.trim(), lexicon);
}
