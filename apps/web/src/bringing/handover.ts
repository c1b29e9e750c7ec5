import type { Brought } from "@wordie/play/bringing";
import { useEffect, useEffectEvent } from "react";
import { hrefOf } from "../site/routes.ts";

/** The tab's own storage carries a game between pages, as an address must not give it away. */
const KEY = "wordie-brought";

/** Opens a page on this game, unless the browser blocks storage. */
export function handOver(route: "review" | "solve", brought: Brought, replace = false): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(brought));
  } catch {
    return false;
  }
  location[replace ? "replace" : "assign"](hrefOf(route));
  return true;
}

function takeOver(): Brought | null {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Takes the game that the page before handed over, if it did. */
export function useHandover(onBrought: (brought: Brought) => void): void {
  const arrive = useEffectEvent(onBrought);
  useEffect(() => {
    const brought = takeOver();
    if (brought) arrive(brought);
  }, []);
}
