import { readPuzzle } from "@wordie/core/coach";
import { siteCoachText, siteSolveText } from "@wordie/messages/site";
import { checked } from "@wordie/play";
import { HINT_STEPS, PuzzleHint } from "@wordie/play/hint";
import { useEffect, useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { oddsIn, usePuzzleFields } from "../../ui/options.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useCoach } from "../../ui/use-coach.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import {
  requestFor,
  SolutionPanels,
  type SolutionProps,
  UnsetColours,
} from "../solve/solution.tsx";
import { Workspace } from "../solve/solve-page.tsx";

/** Loads the words while the player is still looking for their game, so that a nudge comes at once. */
export function warmUpHints(language: string | undefined): void {
  const puzzle = readPuzzle("", { language });
  // If this fails, the hint says so.
  Promise.resolve(requestFor([puzzle], oddsIn({}, puzzle, 1)).lists).catch(() => {});
}

/** The steps so far. Nothing is searched for until the second, or named until the last. */
function HintPanels(props: SolutionProps) {
  const { puzzles, odds, unset } = props;
  const key = JSON.stringify([puzzles, odds]);
  const { question, lists: loading } = useMemo(() => requestFor(puzzles, odds), [puzzles, odds]);
  const loaded = useLoaded(key, async () => ({
    loading,
    lists: await Promise.resolve(loading).catch(() => undefined),
  }));
  const lists = loaded?.loading === loading ? loaded.lists : null;
  const { value: hint, problem } = useMemo(
    () => (lists ? checked(t, () => new PuzzleHint(puzzles, lists)) : {}),
    [puzzles, lists],
  );
  // Any change to the rows starts again from the first step.
  const [asked, setAsked] = useState({ key, step: 1 });
  if (asked.key !== key) setAsked({ key, step: 1 });
  const step = asked.key === key ? asked.step : 1;

  const wantsTip = step > 1;
  const request = useMemo(
    () => (wantsTip ? { question, lists: loading } : undefined),
    [wantsTip, question, loading],
  );
  const { update, failure, stale } = useCoach(request);
  const isSettled = !stale && (update?.answer.recommendation?.settled || !update?.thinking);
  const solved = isSettled ? update?.answer : undefined;
  const tip = useMemo(() => solved && hint?.second(t, solved).message, [solved, hint]);
  const said = useRef<HTMLDivElement>(null);

  // A game that was brought whole may have enough rows to push its hint off a small screen.
  const hasHint = !!hint && !unset;
  useEffect(() => {
    if (hasHint && document.activeElement === document.body) {
      said.current?.parentElement?.scrollIntoView({ block: "nearest" });
    }
  }, [hasHint]);

  useEffect(() => {
    if (step === HINT_STEPS) said.current?.parentElement?.scrollIntoView({ block: "start" });
    else if (step > 1 && tip) said.current?.scrollIntoView({ block: "nearest" });
  }, [step, tip]);

  function next() {
    setAsked({ key, step: step + 1 });
    // Each step has a button of its own, so that a double tap or a held key does not ask twice.
    said.current?.focus({ preventScroll: true });
  }

  const title = t.siteGame.hint();
  if (unset && (unset.waiting || problem)) return <UnsetColours title={title} {...unset} />;
  const fault = lists === undefined ? t.common.coachNotLoaded() : problem;
  return (
    <>
      <Panel title={title}>
        <div ref={said} role="status" tabIndex={-1} data-step={hint && step}>
          {hint && <p>{hint.first(t)}</p>}
          {tip && (
            <p>
              <b>{tip}</b>
            </p>
          )}
        </div>
        {fault && <Notice problem>{fault}</Notice>}
        {step === 2 && !stale && failure && <Notice problem>{failure}</Notice>}
        {(lists === null || (step === 2 && !isSettled)) && (
          <Progress label={siteSolveText(t).thinking()} />
        )}
        {hint && !hint.isSolved && (step === 1 || (step === 2 && isSettled)) && (
          <Button key={step} variant={step === 1 ? "primary" : "plain"} onClick={next}>
            {step === 1 ? siteCoachText(t).hint.more() : siteCoachText(t).hint.reveal(hint.nudge)}
          </Button>
        )}
      </Panel>
      {step === HINT_STEPS && <SolutionPanels {...props} />}
    </>
  );
}

/** The solver's rows and form, with help in steps in place of its answer. */
export function HintPage() {
  const [fields, change] = usePuzzleFields();
  // The link that leads here is some way down the same page.
  useEffect(() => void scrollTo(0, 0), []);
  return fields && <Workspace fields={fields} change={change} Hints={HintPanels} />;
}
