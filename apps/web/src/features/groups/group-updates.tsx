"use client";

import { useEffect } from "react";
import { onResults } from "../../platform/platform.ts";
import { groupMarker } from "../../platform/storage/group-marker.ts";
import { whenLoaded } from "../../platform/when-loaded.ts";

function update(grades: boolean): void {
  if (!groupMarker.get().isActive) return;
  // The group's own page says what is wrong, and a later game or visit tries again.
  import("./device.ts").then((device) => device.update({ grades })).catch(() => {});
}

/** Keeps a member's groups up to date from any page. For anyone else it loads and sends nothing. */
export function GroupUpdates() {
  useEffect(() => {
    const stopWaiting = whenLoaded(() => update(false));
    const stop = new AbortController();
    addEventListener("online", () => update(false), stop);
    document.addEventListener("visibilitychange", () => document.hidden || update(false), stop);
    const stopHearing = onResults(() => update(true));
    return () => {
      stopWaiting();
      stop.abort();
      stopHearing();
    };
  }, []);
  return null;
}
