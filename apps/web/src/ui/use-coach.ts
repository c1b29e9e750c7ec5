import { describeSearchFailure } from "@wordie/messages";
import {
  type Answers,
  ask,
  type CoachUpdate,
  type Question,
  type Request,
} from "@wordie/play/coach";
import { useEffect, useRef, useState } from "react";
import { t } from "../platform/translator.ts";
import { workers } from "../platform/workers/coach.ts";

interface Heard<Kind extends Question["kind"]> {
  request: Request<Kind>;
  update?: CoachUpdate<Answers[Kind]>;
  failure?: string;
}

/**
 * Asks whenever the request changes. The last thing heard stays, marked `stale`, until the first
 * reply to the new one, so that the page does not flicker.
 */
export function useCoach<Kind extends Question["kind"]>(request: Request<Kind> | undefined) {
  const [heard, setHeard] = useState<Heard<Kind>>();
  const cancel = useRef(() => {});
  useEffect(() => {
    if (!request) return;
    cancel.current = ask(workers, request, {
      onUpdate: (update) => setHeard({ request, update }),
      onFailure: (failure) => setHeard({ request, failure: describeSearchFailure(t, failure) }),
    });
    return cancel.current;
  }, [request]);
  const stale = heard?.request !== request;

  function stop() {
    if (stale || !request) return;
    cancel.current();
    setHeard((last) => last?.update && { request, update: { ...last.update, thinking: false } });
  }

  return { update: heard?.update, failure: heard?.failure, stale, stop };
}
