import type { RoundView } from "@wordie/core/rooms";
import { RoomController } from "@wordie/play/rooms";
import { useEffect, useState, useSyncExternalStore } from "react";
import { platform } from "../../platform/platform.ts";
import { siteUrl } from "../../platform/server.ts";
import { narrate } from "./narration.ts";
import { seats } from "./seats.ts";

export const createController = () => new RoomController({ ...platform, seats, site: siteUrl() });

/** The room's state, kept fresh through sleep and said aloud. */
export function useRoom(controller: RoomController) {
  useEffect(() => {
    const stop = new AbortController();
    const wake = () => document.hidden || controller.refresh();
    document.addEventListener("visibilitychange", wake, stop);
    for (const type of ["online", "pageshow"]) addEventListener(type, wake, stop);
    stop.signal.addEventListener("abort", narrate(controller));
    return () => stop.abort();
  }, [controller]);
  return useSyncExternalStore(controller.subscribe, () => controller.state);
}

/** The round to draw. One that has just ended stays until its last tiles have turned over. */
export function useShownRound(controller: RoomController): RoundView | undefined {
  const [shown, setShown] = useState(controller.state.room?.round ?? undefined);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function follow() {
      const round = controller.state.room?.round;
      if (round) {
        clearTimeout(timer);
        timer = undefined;
        setShown(round);
      } else {
        const still = matchMedia("(prefers-reduced-motion)").matches;
        timer ??= setTimeout(() => setShown(undefined), still ? 300 : 1600);
      }
    }
    follow();
    const stop = controller.subscribe(follow);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [controller]);
  return shown;
}

/** The server's time, read several times a second for as long as something is counting down. */
export function useNow(controller: RoomController, isCounting: boolean): number {
  const [, setSecond] = useState(0);
  useEffect(() => {
    if (!isCounting) return;
    const timer = setInterval(() => setSecond(Math.floor(controller.now() / 250)), 250);
    return () => clearInterval(timer);
  }, [controller, isCounting]);
  return controller.now();
}
