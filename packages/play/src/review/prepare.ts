import type { RawOptions } from "@wordie/core";
import type { Translator } from "@wordie/messages";
import type { ParsedGame } from "../game-reader/parsed-game.ts";
import { reviewStep } from "../game-reader/steps.ts";
import { type ListSource, reviewInputOfText } from "./input.ts";

/**
 * From a game that was read to what the coach reviews, or to what the player must add first. Both
 * apps and `reviewGame` come this way, and differ only in how they ask.
 */
export function prepareReview(
  t: Translator,
  parsed: ParsedGame,
  options: RawOptions,
  source: ListSource,
) {
  const step = reviewStep(t, parsed, options);
  if (step.need) return step;
  return { ...step, input: reviewInputOfText({ ...options, ...step.fields }, source) };
}
