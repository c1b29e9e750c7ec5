import type { Game } from "@wordie/core";
import { plural } from "@wordie/core/wording";
import { PAST_ANSWERS } from "../records/index.ts";
import { spellDay } from "./spell-day.ts";

export const NOT_AFFILIATED = "Wordie is not affiliated with the New York Times.";

function pastAnswers(): string | undefined {
  if (!PAST_ANSWERS) return undefined;
  const { count, day } = PAST_ANSWERS;
  return `${plural(count, "past Wordle answer")}, fetched on ${spellDay(day)}`;
}

/** What this build of the site deals. */
export function describeLists(): string {
  const past = pastAnswers();
  return past
    ? `Random five-letter games deal from ${past}. Other games use the built-in common words.`
    : "This copy of the site has no past Wordle answers, so it deals the built-in common words.";
}

/** Where this game's secret came from. */
export function describeList({ source, list }: Game): string {
  if (source.kind === "daily") return "Everyone gets the same daily, from the built-in list.";
  if (source.kind === "challenge" || source.kind === "word") return "A player chose this secret.";
  if (list === "common") return "Dealt from the built-in common words.";
  return `Dealt from ${list === "past" ? (pastAnswers() ?? "past Wordle answers") : "your own word file"}.`;
}
