import { type Day, type Game, statistics } from "@wordie/core";
import { siteGameText } from "@wordie/messages";
import { useEffect, useState } from "react";
import { hrefOf } from "../site/routes.ts";
import { loadDailies } from "../store/index.ts";
import { Countdown, useToday } from "../ui/clock.tsx";
import { Inlay } from "../ui/inlay.tsx";

function useStreak({ rules }: Game, today: Day): number | undefined {
  const [streak, setStreak] = useState<number>();
  useEffect(() => {
    loadDailies(rules.game).then((dailies) =>
      setStreak(statistics([...dailies.values()], rules.game, today).dayStreak.current),
    );
  }, [rules.game, today]);
  return streak;
}

/** Under a daily's result: the time to the next, and the streak so far. */
export function NextDaily({ game }: { game: Game }) {
  const streak = useStreak(game, useToday());
  return (
    <>
      <span>
        <Inlay message={(time) => siteGameText.ending.nextDaily({ time })}>
          <Countdown />
        </Inlay>
      </span>
      {streak !== undefined && (
        <a href={hrefOf("stats")}>{siteGameText.ending.streak({ days: streak })}</a>
      )}
    </>
  );
}
