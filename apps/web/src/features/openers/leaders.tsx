import type { SearchSpace } from "@wordie/core/coach";
import {
  describeAdvised,
  describeSearchSpace,
  describeWork,
  rankingTable,
} from "@wordie/play/openers";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { ColumnHeads } from "../../ui/column-heads.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import { Progress } from "../../ui/progress.tsx";
import styles from "./openers.module.css";
import type { useRanking } from "./use-ranking.ts";

interface Props extends ReturnType<typeof useRanking> {
  space: SearchSpace;
  onPick(guess: string): void;
}

export function Leaders({ space, ranking, advised, working, failure, stop, prove, onPick }: Props) {
  const { leaders = [], proven = false, proof } = ranking ?? {};
  const { heads, rows } = rankingTable(t, leaders, space);
  const verdict = proven ? t.openers.proven() : t.siteOpeners.ranking.unproven();
  return (
    <Panel
      title={t.siteOpeners.ranking.title()}
      action={
        (working || !proven) && (
          <Button onClick={working ? stop : prove}>
            {working ? t.siteOpeners.stop() : t.siteOpeners.ranking.prove()}
          </Button>
        )
      }
    >
      {failure && <Notice problem>{failure}</Notice>}
      {working && (
        <Progress label={describeWork(t, ranking)} share={proof && proof.done / proof.all} />
      )}
      <p role="status" className={working ? "visually-hidden" : undefined}>
        {!working && leaders.length > 0 ? verdict : ""}
      </p>
      {leaders.length > 0 && (
        <table className={styles.leaders}>
          <caption>{describeSearchSpace(t, space)}</caption>
          <ColumnHeads heads={heads} />
          <tbody>
            {rows.map(([place, name = "", ...figures]) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row">
                  <button type="button" translate="no" onClick={() => onPick(name)}>
                    {name}
                  </button>
                </th>
                {figures.map((figure, i) => (
                  <td key={i}>{figure}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {advised && leaders.length > 0 && <Note>{describeAdvised(t, advised, leaders, space)}</Note>}
    </Panel>
  );
}
