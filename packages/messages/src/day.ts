import type { Day } from "@wordie/core";
import type { Translator } from "./translator.ts";

/** "9 March 2026". A day parses as midnight in UTC, so only there is it sure to keep its date. */
export function spellDay(
  t: Translator,
  day: Day,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "long" },
) {
  return new Date(day).toLocaleDateString(t.locale, { ...parts, timeZone: "UTC" });
}
