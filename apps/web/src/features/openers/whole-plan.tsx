import type { Lists, Puzzle, Recommendation } from "@wordie/core/coach";
import { describeStrategy, planBehind, type Valued, valueOpening } from "@wordie/play/openers";
import { useCallback, useMemo } from "react";
import { t } from "../../platform/translator.ts";
import { searchWorkers } from "../../platform/workers/coach.ts";
import { Notice } from "../../ui/notice.tsx";
import { Progress } from "../../ui/progress.tsx";
import { PlanTree } from "./plan-tree.tsx";
import { Spread } from "./spread.tsx";
import { useWork, type Work } from "./use-work.ts";

export interface Counselled {
  recommendation: Recommendation;
  puzzle: Puzzle;
  lists: Lists;
}

/** The plan behind the coach's advice. */
export function WholePlan({ recommendation, puzzle, lists }: Counselled) {
  const { space, opening, work } = useMemo(
    () => planBehind(recommendation, puzzle, lists, "person"),
    [recommendation, puzzle, lists],
  );
  const value = useCallback<Work<Valued>>(
    (signal) => valueOpening(space, opening, { ...searchWorkers(signal), work }),
    [space, opening, work],
  );
  const { result, failure } = useWork(value);
  if (failure) return <Notice problem>{failure}</Notice>;
  if (!result) return <Progress label={t.siteOpeners.tree.writing()} />;
  return (
    <>
      <PlanTree tree={result.strategy.tree} space={space} />
      <p>{describeStrategy(t, result.strategy, space)}</p>
      <Spread strategy={result.strategy} space={space} />
    </>
  );
}
