import type { SearchSpace } from "@wordie/core/coach";
import {
  describeStanding,
  describeStrategy,
  nameOfOpening,
  openerStandingOf,
  type Ranking,
  type Valued,
  valueOpening,
} from "@wordie/play/openers";
import { useCallback } from "react";
import { t } from "../../platform/translator.ts";
import { searchWorkers } from "../../platform/workers/coach.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import { Details, Plan } from "./strategy.tsx";
import { useWork, type Work } from "./use-work.ts";

interface Props {
  opening: string[];
  space: SearchSpace;
  ranking: Ranking | undefined;
}

/** What the player's own word or pair is worth, and the plan that goes with it. */
export function OwnOpener({ opening, space, ranking }: Props) {
  const value = useCallback<Work<Valued>>(
    (signal, onProgress) =>
      valueOpening(space, opening, {
        ...searchWorkers(signal),
        onProgress,
        placed: true,
      }),
    [space, opening],
  );
  const { result, stale, working, failure, stop } = useWork(value);
  const valued = stale ? undefined : result;
  const strategy = valued?.strategy;
  const standing = valued && ranking && openerStandingOf(valued, ranking, space);
  return (
    <>
      <Panel
        title={nameOfOpening({ guess: opening.join() })}
        action={working && strategy && <Button onClick={stop}>{t.siteOpeners.stop()}</Button>}
      >
        {failure && <Notice problem>{failure}</Notice>}
        <p role="status" data-figure>
          {strategy ? describeStrategy(t, strategy, space) : ""}
        </p>
        {standing && <p>{describeStanding(t, standing).join(" ")}</p>}
        {working && (
          <Progress
            label={strategy ? t.siteOpeners.own.improving() : t.siteOpeners.own.valuing()}
          />
        )}
        {strategy && <Details strategy={strategy} space={space} />}
      </Panel>
      {strategy && <Plan strategy={strategy} space={space} />}
    </>
  );
}
