import type { Day } from "@wordie/core";

/** "9 March 2026". A day parses as midnight in UTC, so only there is it sure to keep its date. */
export function spellDay(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
