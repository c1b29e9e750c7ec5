import type { Lists, Puzzle, Recommendation } from "@wordie/core/coach";
import { siteOpenersText } from "@wordie/messages/site";
import { describeStrategy, planBehind, type Valued, valueOpening } from "@wordie/play/openers";
import { useCallback, useMemo, useState } from "react";
import { t } from "../../platform/translator.ts";
import { searchWorkers } from "../../platform/workers/coach.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { PlanTree, Spread } from "./plan-tree.tsx";
import { useWork, type Work } from "./use-long-search.ts";

interface Counselled {
  recommendation: Recommendation;
  puzzle: Puzzle;
  lists: Lists;
}

/** The plan behind the coach's advice. */
function WholePlan({ recommendation, puzzle, lists }: Counselled) {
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
  if (!result) return <Progress label={siteOpenersText(t).tree.writing()} />;
  return (
    <>
      <PlanTree tree={result.strategy.tree} space={space} />
      <p>{describeStrategy(t, result.strategy, space)}</p>
      <Spread strategy={result.strategy} space={space} />
    </>
  );
}

type Props = Omit<Counselled, "lists"> & { lists: Lists | Promise<Lists> };

/** Opens the plan behind the advice as it stood at the tap, though the coach may think on. */
export function ExplorePlan({ lists, ...advised }: Props) {
  const [asked, setAsked] = useState<Counselled>();
  return (
    <>
      <Button onClick={async () => setAsked({ ...advised, lists: await lists })}>
        {siteOpenersText(t).tree.explore()}
      </Button>
      {asked && (
        <Dialog title={siteOpenersText(t).tree.title()} tall onClose={() => setAsked(undefined)}>
          <WholePlan {...asked} />
        </Dialog>
      )}
    </>
  );
}
