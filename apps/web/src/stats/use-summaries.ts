import { useCallback, useEffect, useRef, useState } from "react";
import { onRecordsChange } from "../store/changes.ts";
import { loadSummaries, type Summaries } from "../store/summaries.ts";

/** The summaries, kept up to date with other tabs, and a way to read them again. */
export function useSummaries(): [Summaries | undefined, () => Promise<void>] {
  const [summaries, setSummaries] = useState<Summaries>();
  const wanted = useRef(0);
  // However many changes come during a reading, one more reading covers them all.
  const reload = useCallback(async () => {
    if (wanted.current++ > 0) return;
    while (wanted.current > 0) {
      wanted.current = 1;
      setSummaries(await loadSummaries());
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
