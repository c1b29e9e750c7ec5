import { FIRST_DAILY, type GameName } from "@wordie/core";
import { languageCodeOf } from "@wordie/core/rules";
import type { PlayerGame } from "@wordie/play/game";
import { dailyProgress } from "@wordie/play/stats";
import { platform } from "../../platform/platform.ts";
import { stored, useStored } from "../../platform/storage/stored.ts";
import { useToday } from "../../ui/clock.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** For each game, the last day whose daily the player turned down. */
const declined = stored("wordie:declined", (days) => days);

export type Daily = ReturnType<typeof useDaily>;

/** How today's daily stands, once there is a reason to say: a game is over, or a day has begun. */
export function useDaily(
  name: GameName,
  game: PlayerGame | undefined,
  play: (language: string) => void,
) {
  const language = languageCodeOf(game?.rules ?? {});
  const today = useToday();
  const due = game && (game.finished || game.day < today) && today >= FIRST_DAILY;
  const key = due && `${game.id} ${game.view.status} ${today}`;
  const loaded = useLoaded(key, async () => ({
    key,
    ...(await dailyProgress(platform.archive, name, today, language)),
  }));
  const standing = loaded?.key === key ? loaded : undefined;
  const days = useStored(declined);
  return {
    today,
    streak: standing?.streak,
    over: standing?.today === "won" || standing?.today === "lost",
    offered: !!standing && !standing.today && days[name] !== today,
    play: () => play(language),
    decline: () => declined.set({ ...days, [name]: today }),
  };
}
