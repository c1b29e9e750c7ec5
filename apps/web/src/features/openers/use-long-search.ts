import { describeSearchFailure } from "@wordie/messages";
import { SearchError } from "@wordie/play/openers";
import { startTransition, useEffect, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";

/** Reports its result so far, and ends with the best that it has once the signal aborts. */
export type Work<Result> = (
  signal: AbortSignal,
  onProgress: (result: Result) => void,
) => Promise<Result | undefined>;

interface Heard<Result> {
  work: Work<Result>;
  result?: Result;
  failure?: string;
  ended?: boolean;
}

function failureOf(error: unknown): string {
  return error instanceof SearchError
    ? describeSearchFailure(t, error.failure)
    : t.common.coachNotLoaded();
}

/** Does the work whenever it changes. The last result stays, marked `stale`, until there is a new one. */
export function useWork<Result>(work: Work<Result> | undefined) {
  const [heard, setHeard] = useState<Heard<Result>>();
  const stop = useRef(() => {});
  useEffect(() => {
    if (!work) return;
    const controller = new AbortController();
    let isWanted = true;
    // With every core busy, even a small render is slow, so it must give way to the player's keys.
    const hear = (news: Omit<Heard<Result>, "work">) =>
      isWanted && startTransition(() => setHeard({ work, ...news }));
    stop.current = () => controller.abort();
    work(controller.signal, (result) => hear({ result })).then(
      (result) => hear({ result, ended: true }),
      (error) => hear({ failure: failureOf(error), ended: true }),
    );
    return () => {
      isWanted = false;
      controller.abort();
    };
  }, [work]);
  const stale = heard?.work !== work;
  return {
    result: heard?.result,
    stale,
    failure: stale ? undefined : heard?.failure,
    working: work !== undefined && (stale || !heard?.ended),
    stop: () => stop.current(),
  };
}
