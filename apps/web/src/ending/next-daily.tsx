import { type Day, type Game, statistics } from "@wordie/core";
import { useEffect, useState } from "react";
import { Countdown, useToday } from "../play/clock.tsx";
import { loadDailies } from "../records/index.ts";
import { hrefOf } from "../site/routes.ts";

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
        Next daily in <Countdown />
      </span>
      {streak !== undefined && <a href={hrefOf("stats")}>{`Day streak: ${streak}`}</a>}
    </>
  );
}
