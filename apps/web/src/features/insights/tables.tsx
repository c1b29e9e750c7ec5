import {
  accountRows,
  describeAccount,
  describeBestOpener,
  describeChange,
  type Grid,
  openersGrid,
  trendGrid,
} from "@wordie/messages";
import { type InsightsReport, OPENERS_SHOWN, PERIODS_SHOWN } from "@wordie/play/insights";
import { type CSSProperties, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { ColumnHeads } from "../../ui/column-heads.tsx";
import { Note, Panel } from "../../ui/panel.tsx";
import styles from "./insights.module.css";

/** With `shares`, each row's last cell is also a bar of that length. */
function Table({ heads, rows, shares }: Partial<Grid> & { shares?: number[] }) {
  return (
    <table className={styles.table} data-bars={shares !== undefined} data-sum={!heads}>
      {heads && <ColumnHeads heads={heads} />}
      <tbody>
        {rows?.map(([name, ...cells], row) => (
          <tr key={name} style={{ "--share": shares?.[row] } as CSSProperties}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A button for a panel whose table is cut short, and whether it has been pressed. */
function useAll(isCut: boolean) {
  const [all, setAll] = useState(false);
  const action = isCut && (
    <Button onClick={() => setAll(!all)}>{t.insights.showAll({ all })}</Button>
  );
  return [all, action] as const;
}

export function OverTime({ trend }: Pick<InsightsReport, "trend">) {
  const [all, action] = useAll(trend.periods.length > PERIODS_SHOWN);
  const periods = all ? trend.periods : trend.periods.slice(-PERIODS_SHOWN);
  const shares = periods.map(({ skill }) => (skill ?? 0) / 100);
  return (
    <Panel title={t.insights.trend.title()} action={action}>
      <p>{describeChange(t, trend)}</p>
      <Table {...trendGrid(t, { ...trend, periods })} shares={shares} />
    </Panel>
  );
}

export function Luck({ account }: { account: NonNullable<InsightsReport["luck"]> }) {
  return (
    <Panel title={t.insights.luck.title()}>
      <p>{describeAccount(t, account)}</p>
      <Table rows={accountRows(t, account)} />
      <Note>{t.insights.luck.caption()}</Note>
    </Panel>
  );
}

export function Openers({ report }: { report: InsightsReport }) {
  const [all, action] = useAll(report.openers.length > OPENERS_SHOWN);
  const openers = all ? report.openers : report.openers.slice(0, OPENERS_SHOWN);
  return (
    <Panel title={t.insights.openers.title()} action={action}>
      <Table {...openersGrid(t, { ...report, openers })} />
      <Note>{describeBestOpener(t, report)}</Note>
    </Panel>
  );
}
