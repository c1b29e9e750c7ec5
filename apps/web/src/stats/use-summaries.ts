import type { Catalog } from "@wordie/play";
import { useCallback, useEffect, useRef, useState } from "react";
import { room } from "../site/room.ts";
import { onRecordsChange } from "../store/changes.ts";

/** The summaries, kept up to date with other tabs, and a way to read them again. */
export function useSummaries(): [Catalog | undefined, () => Promise<void>] {
  const [summaries, setSummaries] = useState<Catalog>();
  const wanted = useRef(0);
  // However many changes come during a reading, one more reading covers them all.
  const reload = useCallback(async () => {
    if (wanted.current++ > 0) return;
    while (wanted.current > 0) {
      wanted.current = 1;
      setSummaries(await room.archive.catalog());
      wanted.current--;
    }
  }, []);
  useEffect(() => {
    const onRestore = ({ persisted }: PageTransitionEvent) => persisted && reload();
    const stopListening = onRecordsChange(reload);
    addEventListener("pageshow", onRestore);
    reload();
    return () => {
      stopListening();
      removeEventListener("pageshow", onRestore);
    };
  }, [reload]);
  return [summaries, reload];
}
