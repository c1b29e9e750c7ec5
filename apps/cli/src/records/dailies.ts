import { statSync } from "node:fs";
import { type Day, dailiesOf, type Game, type GameName } from "@wordie/core";
import { readCatalog } from "./catalog.ts";
import { dailyKey, readDigest } from "./digest.ts";
import type { Places } from "./places.ts";

/** File times move in ticks, and a save in the same tick as the last leaves the same stamp. */
const TICK_MILLISECONDS = 50;

function isSettled(folder: string): boolean {
  try {
    return Date.now() - statSync(folder).mtimeMs > TICK_MILLISECONDS;
  } catch {
    return true;
  }
}

/** The game that counts as this day's daily, finished or not. */
export function findDaily(places: Places, game: GameName, day: Day): Game | undefined {
  const digest = isSettled(places.games) ? readDigest(places) : undefined;
  if (digest && !digest.dailies.includes(dailyKey({ game, daily: day }))) return undefined;
  const { summaries, load } = readCatalog(places);
  return load(dailiesOf(summaries, game).get(day)?.id);
}
