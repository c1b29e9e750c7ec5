import * as v from "valibot";
import { LIMITS } from "../../limits.ts";
import { language, within } from "../fields.ts";
import { gamesOfKind } from "../presets.ts";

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
