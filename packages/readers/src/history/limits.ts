import { importsText } from "@wordie/messages";
import { ReadingError } from "../error.ts";

/** A WhatsApp group holds 1,024 people. A browser stores 5 MB for a site. */
export const HISTORY_LIMITS = {
  chatMegabytes: 50,
  lines: 2_000_000,
  results: 200_000,
  players: 2000,
  timesMegabytes: 10,
} as const;

export const MEGABYTE = 2 ** 20;

export function checkLimit(name: keyof typeof HISTORY_LIMITS, amount: number): void {
  const most = HISTORY_LIMITS[name];
  if (amount > most)
    throw new ReadingError("too-large", importsText.coded(`limit.${name}`, { most }));
}
