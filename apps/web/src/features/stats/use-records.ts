import { localDay } from "@wordie/core";
import type { Catalog } from "@wordie/play";
import { type Elsewhere, elsewhereIn, importsIn } from "@wordie/play/results";
import { useCallback, useEffect, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { onRecordsChange } from "../../platform/storage/changes.ts";
import { t } from "../../platform/translator.ts";

export interface StatsRecords extends Catalog {
  elsewhere: Elsewhere;
  lastImport: string | undefined;
}

async function load(): Promise<StatsRecords> {
  const [{ summaries, problems }, elsewhere, imports] = await Promise.all([
    platform.archive.catalog(),
    elsewhereIn(t, platform.archive, localDay(platform.clock())),
    importsIn(platform.archive),
  ]);
  return {
    summaries,
    elsewhere,
    lastImport: imports.at(-1)?.day,
    problems: [...new Set([...problems, ...elsewhere.problems])],
  };
}

/** What the statistics show, kept up to date with other tabs, and a way to read it again. */
export function useRecords(): [StatsRecords | undefined, () => Promise<void>] {
  const [records, setRecords] = useState<StatsRecords>();
  const wanted = useRef(0);
  // However many changes come during a reading, one more reading covers them all.
  const reload = useCallback(async () => {
    if (wanted.current++ > 0) return;
    while (wanted.current > 0) {
      wanted.current = 1;
      setRecords(await load());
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
  return [records, reload];
}
