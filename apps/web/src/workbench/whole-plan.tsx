import type { Lists, Puzzle } from "@wordie/core/coach";
import type { Counsel } from "@wordie/core/coach/internal";
import { siteWorkbenchText as text } from "@wordie/messages";
import { describeStrategy, planBehind, type Valued, valueOpening } from "@wordie/play/workbench";
import { useCallback, useMemo } from "react";
import { Notice } from "../ui/notice.tsx";
import { Progress } from "../ui/progress.tsx";
import { PlanTree } from "./plan-tree.tsx";
import { Spread } from "./spread.tsx";
import { threadsSparing } from "./threads.ts";
import { useWork, type Work } from "./use-work.ts";

export interface Counselled {
  counsel: Counsel;
  puzzle: Puzzle;
  lists: Lists;
}

/** The plan behind the coach's advice. */
export function WholePlan({ counsel, puzzle, lists }: Counselled) {
  const { bench, opening, work } = useMemo(
    () => planBehind(counsel, puzzle, lists, "person"),
    [counsel, puzzle, lists],
  );
  const value = useCallback<Work<Valued>>(
    (signal) => valueOpening(bench, opening, { threads: threadsSparing(0), signal, work }),
    [bench, opening, work],
  );
  const { result, failure } = useWork(value);
  if (failure) return <Notice problem>{failure}</Notice>;
  if (!result) return <Progress label={text.tree.writing()} />;
  return (
    <>
      <PlanTree tree={result.strategy.tree} bench={bench} />
      <p>{describeStrategy(result.strategy, bench)}</p>
      <Spread strategy={result.strategy} bench={bench} />
    </>
  );
}
