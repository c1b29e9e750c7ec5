import { gamesText, recordsText } from "../generated/index.js";
import { speaking } from "./language.ts";

/** To so many places, with the decimal mark of the messages' language. */
export function decimal(figure: number, places = 2): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  // English does without `Intl`, which is slow to load.
  return speaking.language === "en"
    ? figure.toFixed(places)
    : figure.toLocaleString(speaking.language, digits);
}

export function ordinal(place: number): string {
  return gamesText.ordinal({ place });
}

/** A small number in words. */
export function spelt(count: number): string {
  return gamesText.spelt({ count });
}

/** Never rounds a chance up to certain, or down to none. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return recordsText.underOnePercent();
  const nearlyAll = share > 0.99 && share < 1;
  const value = nearlyAll ? Math.min(99.9, Math.round(share * 1000) / 10) : Math.round(share * 100);
  return recordsText.percent({ value });
}

/** The time to the next daily, as `07:05:09`. */
export function describeCountdown(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}
