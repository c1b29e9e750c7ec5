import type { Bench, Strategy } from "@wordie/core/coach/workbench";
import { siteWorkbenchText as text, workbenchText } from "@wordie/messages";
import { describeTrap } from "@wordie/play/workbench";
import { type CSSProperties, memo, startTransition, useEffect, useState } from "react";
import { Note, Panel } from "../ui/panel.tsx";
import { TileRow } from "../ui/tile-row.tsx";
import { PlanTree } from "../workbench/plan-tree.tsx";
import { Spread } from "../workbench/spread.tsx";
import styles from "./openers.module.css";

interface Props {
  strategy: Strategy;
  bench: Bench;
}

/** A strategy's spread and traps, which are not drawn again as the ranking fills in. */
export const Details = memo(function Details({ strategy, bench }: Props) {
  const { traps, tree } = strategy;
  return (
    <>
      <Spread strategy={strategy} bench={bench} />
      {traps.length > 0 && (
        <>
          <h3>{workbenchText.traps()}</h3>
          <ul className={styles.traps} style={{ "--length": tree.guess.length } as CSSProperties}>
            {traps.map((trap) => (
              <li key={trap.rows.map(({ marks }) => marks).join()}>
                {trap.rows.map(({ guess, marks }, turn) => (
                  <TileRow key={turn} letters={guess} marks={marks} />
                ))}
                <Note>{describeTrap(trap)}</Note>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
});

/** Its tree, drawn after the figures, so that no one frame has to lay out both. */
export const Plan = memo(function Plan({ strategy, bench }: Props) {
  const [drawn, setDrawn] = useState<Props>();
  useEffect(() => startTransition(() => setDrawn({ strategy, bench })), [strategy, bench]);
  return (
    drawn && (
      <Panel title={text.tree.title()}>
        <PlanTree tree={drawn.strategy.tree} bench={drawn.bench} />
      </Panel>
    )
  );
});
