import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { hangmanRules } from "./hangman.ts";
import { wordRules } from "./word-game.ts";

export const anyRules = v.variant("game", [wordRules, hangmanRules]);

import * as field from "./fields.ts";

/** Milliseconds after the deal. */
const at = v.optional(field.within({ min: 0, max: Number.MAX_SAFE_INTEGER }));

const move = v.union([
  v.strictObject({
    guess: field.word,
    /** The letter that Hangman ruled out after this guess. */
    hint: v.optional(field.matching(/^\p{Ll}$/u)),
    at,
  }),
  /** A step of the coach's hint; or the secret's definition, if it has a `clue`. */
  v.strictObject({ coach: v.literal(true), clue: v.optional(field.clue), at }),
  v.strictObject({ giveUp: v.literal(true), at }),
]);

const source = v.variant("kind", [
  v.strictObject({ kind: v.literal("random") }),
  v.strictObject({
    kind: v.literal("seed"),
    seed: v.pipe(v.string(), v.maxLength(LIMITS.seedLength)),
  }),
  v.strictObject({ kind: v.literal("daily"), day: field.day }),
  v.strictObject({ kind: v.literal("word") }),
  v.strictObject({
    kind: v.literal("room"),
    /** Whether the host chose the words. */
    chosen: v.optional(v.literal(true)),
    /** Whether the guesses were voted on, and so were not the player's own. */
    together: v.optional(v.literal(true)),
  }),
  v.strictObject({
    kind: v.literal("challenge"),
    clue: v.optional(field.clue),
    /** Its place, from 1, among the games of one code. */
    set: v.optional(
      v.strictObject({
        id: field.matching(/^[a-z0-9]{1,11}$/),
        title: v.optional(field.title),
        number: field.setSize,
        of: field.setSize,
        /** The whole set, so that it can go on from any of its games. */
        code: v.optional(field.code),
        /** Another version of the set, where that was opened later and so is the one that goes on. */
        laterCode: v.optional(field.code),
        /** Which of the people who share this device played it, unless the first. */
        player: v.optional(field.within({ min: 2, max: Number.MAX_SAFE_INTEGER })),
        /** The name that they gave, perhaps after playing it. */
        name: v.optional(field.playerName),
      }),
    ),
    /** How the sender played it. */
    rival: v.optional(
      v.strictObject({
        name: v.optional(field.playerName),
        guesses: field.listOf(field.word),
        hints: v.optional(field.hintCount),
        origin: v.optional(field.origin),
        last: v.optional(field.lastRace),
      }),
    ),
  }),
]);

/**
 * The type, the reader and the writer of a game all come from this, with the fields in the order
 * that they are written. It is strict throughout: dropping a field would lose part of a record.
 */
export const gameRecord = v.strictObject({
  /**
   * Core gives 2 on every game that it deals, reads, moves or writes. Version 1 had only some of
   * these fields, with the same meanings, so nothing depends on which of the two a game was given.
   */
  version: v.picklist([1, 2]),
  id: field.id,
  /** The player's calendar day when it was dealt. */
  day: field.day,
  startedAt: field.instant,
  /** The time of the last move. */
  playedAt: field.instant,
  source,
  /** Where the secrets came from: `common`, `past`, a theme, or the `listId` of a player's own. */
  list: field.matching(/^[a-z]{1,20}(-[a-z0-9]{1,20})?$/),
  rules: anyRules,
  /** One per board. The evil host's is a stand-in that fits every reply so far. */
  secrets: field.listOf(field.word),
  /** The same as they are shown, where that is more than their letters. */
  written: v.optional(field.listOf(field.written)),
  /** The clue that the secret has in its list. */
  clue: v.optional(field.clue),
  moves: field.listOf(move),
});
