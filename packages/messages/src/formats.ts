/** Numbers and days, as each language writes them. */

import type { Day } from "@wordie/core";
import type { Translator } from "./translator.ts";

/** To so many places, with the decimal mark of the messages' language. */
export function decimal(t: Translator, figure: number, places = 2): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  // English does without `Intl`, which is slow to load.
  return t.language === "en" ? figure.toFixed(places) : figure.toLocaleString(t.language, digits);
}

export function ordinal(t: Translator, place: number): string {
  return t.games.ordinal({ place });
}

/** A small number in words. */
export function spelt(t: Translator, count: number): string {
  return t.games.spelt({ count });
}

/** Never rounds a chance up to certain, or down to none. */
export function percent(t: Translator, share: number): string {
  if (share > 0 && share < 0.01) return t.records.underOnePercent();
  const nearlyAll = share > 0.99 && share < 1;
  const value = nearlyAll ? Math.min(99.9, Math.round(share * 1000) / 10) : Math.round(share * 100);
  return t.records.percent({ value });
}

/** The time to the next daily, as `07:05:09`. */
export function describeCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** "9 March 2026". A day parses as midnight in UTC, so only there is it sure to keep its date. */
export function spellDay(
  t: Translator,
  day: Day,
  parts: Intl.DateTimeFormatOptions = { dateStyle: "long" },
) {
  return new Date(day).toLocaleDateString(t.locale, { ...parts, timeZone: "UTC" });
}
