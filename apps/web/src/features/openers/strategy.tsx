import type { SearchSpace, Strategy } from "@wordie/core/coach";
import { describeTrap } from "@wordie/play/openers";
import { type CSSProperties, memo, startTransition, useEffect, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Note, Panel } from "../../ui/panel.tsx";
import { TileRow } from "../../ui/tile-row.tsx";
import styles from "./openers.module.css";
import { PlanTree } from "./plan-tree.tsx";
import { Spread } from "./spread.tsx";

interface Props {
  strategy: Strategy;
  space: SearchSpace;
}

/** A strategy's spread and traps, which are not drawn again as the ranking fills in. */
export const Details = memo(function Details({ strategy, space }: Props) {
  const { traps, tree } = strategy;
  return (
    <>
      <Spread strategy={strategy} space={space} />
      {traps.length > 0 && (
        <>
          <h3>{t.openers.traps()}</h3>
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
export const Plan = memo(function Plan({ strategy, space }: Props) {
  const [drawn, setDrawn] = useState<Props>();
  useEffect(() => startTransition(() => setDrawn({ strategy, space })), [strategy, space]);
  return (
    drawn && (
      <Panel title={t.siteOpeners.tree.title()}>
        <PlanTree tree={drawn.strategy.tree} space={drawn.space} />
      </Panel>
    )
  );
});
