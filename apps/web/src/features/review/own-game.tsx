import { viewOf } from "@wordie/core";
import type { Review } from "@wordie/core/coach";
import { describeOwnGame } from "@wordie/messages";
import type { CSSProperties } from "react";
import { t } from "../../platform/translator.ts";
import { Panel } from "../../ui/panel.tsx";
import { TileRow } from "../../ui/tile-row.tsx";
import styles from "./review.module.css";

export function OwnGame({ review }: { review: Review }) {
  const view = viewOf(review.own);
  const boards = "boards" in view ? view.boards : [];
  const style = { "--length": review.secrets[0]?.length } as CSSProperties;
  return (
    <Panel title={t.siteReview.own()}>
      <p>{describeOwnGame(t, review)}</p>
      <div className={styles.boards} data-several={boards.length > 1} style={style}>
        {boards.map(({ rows }, board) => (
          <div key={board} className={styles.own}>
            {rows.map(({ guess, marks }) => (
              <TileRow key={guess} letters={guess} marks={marks} />
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}
