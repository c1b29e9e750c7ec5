"use client";

import { useEffect } from "react";
import { syncMarker } from "../../platform/storage/sync-marker.ts";
import { whenLoaded } from "../../platform/when-loaded.ts";

/** Loads sync on any page of a paired browser. For anyone else it loads and sends nothing. */
export function AutomaticSync() {
  useEffect(() => {
    // If it does not load, the next page tries again, and sends whatever is owed.
    const load = () =>
      syncMarker.get().isPaired &&
      import("./device.ts").then((device) => device.keepSyncing()).catch(() => {});
    const stops = [whenLoaded(load), syncMarker.subscribe(load)];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return null;
}
