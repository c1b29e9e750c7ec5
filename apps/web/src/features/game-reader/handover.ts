import type { ParsedGame } from "@wordie/play/game-reader";
import { useEffect, useEffectEvent } from "react";
import { hrefOf } from "../../platform/routes.ts";

/** The tab's own storage carries a game between pages, as an address must not give it away. */
const KEY = "wordie-parsed";

/** Opens a page on this game, unless the browser blocks storage. */
export function handOver(route: "review" | "solve", parsed: ParsedGame, replace = false): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(parsed));
  } catch {
    return false;
  }
  location[replace ? "replace" : "assign"](hrefOf(route));
  return true;
}

function takeOver(): ParsedGame | null {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Takes the game that the page before handed over, if it did. */
export function useHandover(onBrought: (parsed: ParsedGame) => void): void {
  const arrive = useEffectEvent(onBrought);
  useEffect(() => {
    const parsed = takeOver();
    if (parsed) arrive(parsed);
  }, []);
}
