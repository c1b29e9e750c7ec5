import * as v from "valibot";
import { day, instant, matching, prose, within } from "../fields.ts";

const word = matching(/^[a-z]{1,30}$/);

/** Exactly what release 1 can read. It must never change, so it takes no limit from elsewhere. */
export const version1 = v.strictObject({
  version: v.literal(1),
  id: matching(/^[a-z0-9]{1,32}-[a-z0-9-]{1,32}$/),
  day,
  startedAt: instant,
  playedAt: instant,
  source: v.variant("kind", [
    v.strictObject({ kind: v.picklist(["random", "word"]) }),
    v.strictObject({ kind: v.literal("seed"), seed: v.pipe(v.string(), v.maxLength(1000)) }),
    v.strictObject({ kind: v.literal("daily"), day }),
    v.strictObject({
      kind: v.literal("challenge"),
      clue: v.optional(v.pipe(prose(140), v.maxLength(140))),
    }),
  ]),
  list: matching(/^(common|past|file-[a-z0-9]{1,11})$/),
  rules: v.variant("game", [
    v.strictObject({
      game: v.picklist(["wordie", "durdle"]),
      rule: v.picklist(["wordle", "durdle"]),
      length: within({ min: 4, max: 11 }),
      turns: v.nullable(within({ min: 1, max: 20 })),
      boards: v.picklist([1, 2, 4, 8]),
      hard: v.boolean(),
      strict: v.boolean(),
      evil: v.boolean(),
    }),
    v.strictObject({
      game: v.literal("hangman"),
      guesses: within({ min: 1, max: 26 }),
      hints: v.boolean(),
      evil: v.boolean(),
    }),
  ]),
  secrets: v.array(word),
  moves: v.array(
    v.union([
      v.strictObject({ guess: word, hint: v.optional(matching(/^[a-z]$/)) }),
      v.strictObject({ coach: v.literal(true) }),
      v.strictObject({ giveUp: v.literal(true) }),
    ]),
  ),
});
