import type { Day } from "@wordie/core";
import { locale } from "./language.ts";

/** "9 March 2026". A day parses as midnight in UTC, so only there is it sure to keep its date. */
export function spellDay(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}
