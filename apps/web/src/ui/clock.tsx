import { type Day, FIRST_DAILY, localDay, nextDailyAt } from "@wordie/core";
import { describeCountdown } from "@wordie/messages";
import { useSyncExternalStore } from "react";

/** Looks at the clock each second. One long timer would run late on a device that has slept. */
function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

export function useToday(): Day {
  return useSyncExternalStore(
    everySecond,
    () => localDay(new Date()),
    () => FIRST_DAILY,
  );
}

export function Countdown() {
  const left = useSyncExternalStore(everySecond, () => {
    const now = new Date();
    return describeCountdown(nextDailyAt(now).getTime() - now.getTime());
  });
  return (
    <b role="timer" translate="no" style={{ fontVariantNumeric: "tabular-nums" }}>
      {left}
    </b>
  );
}
