import { type Day, type GameName, statistics } from "@wordie/core";
import type { Archive } from "../storage/archive.ts";

/** For the end of any game: how today's daily stands, if it was begun, and the day streak. */
export async function dailyProgress(
  archive: Archive,
  game: GameName,
  today: Day,
  language?: string,
) {
  const dailies = await archive.dailies(game, language);
  const { dayStreak } = statistics([...dailies.values()], game, today, language);
  return { today: dailies.get(today)?.status, streak: dayStreak.current };
}
