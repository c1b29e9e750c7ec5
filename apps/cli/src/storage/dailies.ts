import { type Day, dailiesOf, type Game, type GameName } from "@wordie/core";
import { readCatalog } from "./catalog.ts";
import { dailyKey, readDigest } from "./digest.ts";
import type { Places } from "./places.ts";

/** The game that counts as this day's daily, finished or not. */
export function findDaily(places: Places, game: GameName, day: Day): Game | undefined {
  const digest = readDigest(places);
  if (digest && !digest.dailies.includes(dailyKey({ game, daily: day }))) return undefined;
  const { summaries, load } = readCatalog(places);
  return load(dailiesOf(summaries, game).get(day)?.id);
}
