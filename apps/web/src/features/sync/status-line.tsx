import { describeStatus, type SyncStatus } from "@wordie/play/sync";
import { useEffect, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { syncMarker } from "../../platform/storage/sync-marker.ts";
import { t } from "../../platform/translator.ts";
import { sync } from "./device.ts";

/** How sync stands, once that has been read. It follows what other tabs do to the pairing. */
export function useSyncStatus(): SyncStatus | undefined {
  const [status, setStatus] = useState<SyncStatus>();
  useEffect(() => {
    const stops = [
      sync.subscribe(() => setStatus(sync.status)),
      syncMarker.subscribe(() => sync.load()),
    ];
    void sync.load();
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return status;
}

/** When sync last worked, or why not. */
export function StatusLine() {
  const status = useSyncStatus();
  return status && describeStatus(t, status, platform.clock());
}
