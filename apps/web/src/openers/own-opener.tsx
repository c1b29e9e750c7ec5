import type { Bench } from "@wordie/core/coach/workbench";
import { siteWorkbenchText as text } from "@wordie/messages";
import {
  describeStanding,
  describeStrategy,
  nameOfOpening,
  type Ranking,
  standingOf,
  type Valued,
  valueOpening,
} from "@wordie/play/workbench";
import { useCallback } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { Progress } from "../ui/progress.tsx";
import { threadsSparing } from "../workbench/threads.ts";
import { useWork, type Work } from "../workbench/use-work.ts";
import { Details, Plan } from "./strategy.tsx";

interface Props {
  opening: string[];
  bench: Bench;
  ranking: Ranking | undefined;
}

/** What the player's own word or pair is worth, and the plan that goes with it. */
export function OwnOpener({ opening, bench, ranking }: Props) {
  const value = useCallback<Work<Valued>>(
    (signal, onProgress) =>
      valueOpening(bench, opening, {
        threads: threadsSparing(0),
        signal,
        onProgress,
        placed: true,
      }),
    [bench, opening],
  );
  const { result, stale, working, failure, stop } = useWork(value);
  const valued = stale ? undefined : result;
  const strategy = valued?.strategy;
  const standing = valued && ranking && standingOf(valued, ranking, bench);
  return (
    <>
      <Panel
        title={nameOfOpening({ guess: opening.join() })}
        action={working && strategy && <Button onClick={stop}>{text.stop()}</Button>}
      >
        {failure && <Notice problem>{failure}</Notice>}
        <p role="status" data-figure>
          {strategy ? describeStrategy(strategy, bench) : ""}
        </p>
        {standing && <p>{describeStanding(standing).join(" ")}</p>}
        {working && <Progress label={strategy ? text.own.improving() : text.own.valuing()} />}
        {strategy && <Details strategy={strategy} bench={bench} />}
      </Panel>
      {strategy && <Plan strategy={strategy} bench={bench} />}
    </>
  );
}
