import type { SearchSpace, Strategy } from "@wordie/core/coach";
import { openersText } from "@wordie/messages";
import { siteOpenersText } from "@wordie/messages/site";
import { openerWarnings } from "@wordie/play/game-reader";
import {
  compareOpener,
  describeComparison,
  describeStrategy,
  describeTrap,
  nameOfOpening,
  type Ranking,
  type Valued,
  valueOpening,
} from "@wordie/play/openers";
import { type CSSProperties, memo, startTransition, useCallback, useEffect, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { searchWorkers } from "../../platform/workers/coach.ts";
import { Button } from "../../ui/button.tsx";
import { Notice, Progress } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { TileRow } from "../../ui/tile.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import styles from "./openers.module.css";
import { PlanTree, Spread } from "./plan-tree.tsx";
import { useWork, type Work } from "./use-long-search.ts";

interface Props {
  strategy: Strategy;
  space: SearchSpace;
}

/** A strategy's spread and traps, which are not drawn again as the ranking fills in. */
const Details = memo(function Details({ strategy, space }: Props) {
  const { traps, tree } = strategy;
  return (
    <>
      <Spread strategy={strategy} space={space} />
      {traps.length > 0 && (
        <>
          <h3>{openersText(t).traps()}</h3>
          <ul className={styles.traps} style={{ "--length": tree.guess.length } as CSSProperties}>
            {traps.map((trap) => (
              <li key={trap.rows.map(({ marks }) => marks).join()}>
                {trap.rows.map(({ guess, marks }, turn) => (
                  <TileRow key={turn} letters={guess} marks={marks} />
                ))}
                <Note>{describeTrap(t, trap)}</Note>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
});

/** Its tree, drawn after the figures, so that no one frame has to lay out both. */
const Plan = memo(function Plan({ strategy, space }: Props) {
  const [drawn, setDrawn] = useState<Props>();
  useEffect(() => startTransition(() => setDrawn({ strategy, space })), [strategy, space]);
  return (
    drawn && (
      <Panel title={siteOpenersText(t).tree.title()}>
        <PlanTree tree={drawn.strategy.tree} space={drawn.space} />
      </Panel>
    )
  );
});

interface OwnOpenerProps {
  opening: string[];
  space: SearchSpace;
  ranking: Ranking | undefined;
}

/** What the player's own word or pair is worth, and the plan that goes with it. */
export function OwnOpener({ opening, space, ranking }: OwnOpenerProps) {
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
  // If the words did not load, the valuing says so.
  const warnings = useLoaded(opening.join(), () =>
    openerWarnings(t, opening, space, platform.shelf).catch(() => []),
  );
  const standing = valued && ranking && compareOpener(valued, ranking, space);
  return (
    <>
      <Panel
        title={nameOfOpening({ guess: opening.join() })}
        action={working && strategy && <Button onClick={stop}>{siteOpenersText(t).stop()}</Button>}
      >
        {failure && <Notice problem>{failure}</Notice>}
        {warnings?.[0] && <Notice problem>{warnings.join(" ")}</Notice>}
        <p role="status" data-figure>
          {strategy ? describeStrategy(t, strategy, space) : ""}
        </p>
        {standing && <p>{describeComparison(t, standing).join(" ")}</p>}
        {working && (
          <Progress
            label={strategy ? siteOpenersText(t).own.improving() : siteOpenersText(t).own.valuing()}
          />
        )}
        {strategy && <Details strategy={strategy} space={space} />}
      </Panel>
      {strategy && <Plan strategy={strategy} space={space} />}
    </>
  );
}
