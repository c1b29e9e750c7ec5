import * as v from "valibot";
import { LIMITS } from "../../limits.ts";
import { language, within } from "../fields.ts";
import { gamesOfKind } from "../presets.ts";

export const hangmanRules = v.strictObject({
  game: v.picklist(gamesOfKind("hangman")),
  /** How many wrong guesses lose the game. */
  guesses: within(LIMITS.guesses),
  /** Whether a miss rules out another letter for free. */
  hints: v.boolean(),
  evil: v.boolean(),
  language: v.optional(language),
  /** Whether the whole word may be guessed at once. */
  whole: v.optional(v.literal(true)),
});

export interface HangmanRules extends v.InferOutput<typeof hangmanRules> {}
