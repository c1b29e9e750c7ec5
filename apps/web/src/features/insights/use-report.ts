import {
  type Focus,
  Gradebook,
  type InsightsReport,
  inFocus,
  reportOf,
} from "@wordie/play/insights";
import { useEffect, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";

/** Figures that changed with every game could not be read. */
const REDRAW_EVERY = 20;

interface Grading {
  book?: Gradebook;
  report?: InsightsReport;
  progress?: { done: number; total: number } | undefined;
  failure?: string | undefined;
}

/** The report from the cached grades at once, then as the coach grades the rest. */
export function useReport(version: unknown, { variant, where }: Focus): Grading {
  const [grading, setGrading] = useState<Grading>({});
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const show = (news: Grading) => signal.aborted || setGrading((last) => ({ ...last, ...news }));
    async function grade() {
      const [book, focus] = [await Gradebook.open(platform), { variant, where }];
      const failure = await book.grade(inFocus(book, focus), {
        signal,
        onProgress(done, total) {
          const isDue = done % REDRAW_EVERY === 0;
          show({
            progress: { done, total },
            ...(isDue && { book, report: reportOf(book, focus) }),
          });
        },
      });
      show({
        book,
        report: reportOf(book, focus),
        progress: undefined,
        failure: failure && t.say(failure.coded),
      });
    }
    grade().catch(() => show({ progress: undefined, failure: t.common.coachNotLoaded() }));
    return () => stop.abort();
  }, [version, variant, where]);
  return grading;
}
