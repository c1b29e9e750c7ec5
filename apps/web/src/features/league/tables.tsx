import { type League, LOSS_COUNTS, type Period } from "@wordie/core/league";
import { decimal, listed, shareOfPeriod } from "@wordie/messages";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { spellDay } from "../../ui/spell-day.ts";
import { Grid } from "./grid.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import styles from "./league.module.css";

const spellMonth = (month: string, length: "long" | "short" = "long") =>
  spellDay(t, `${month}-01`, { month: length, year: "numeric" });

/** The table and its chart in one: each player has a bar as long as their score. */
function Standings({ players }: Period) {
  return (
    <>
      <ol className={styles.standings} aria-label={t.league.site.standings()}>
        {players.map(({ name, regular, score, average, played, won, dayStreak }) => (
          <li key={name}>
            <b translate="no" dir="auto">
              {regular ? name : `${name}*`}
            </b>
            <b>{decimal(t, score)}</b>
            <span style={{ width: `${(100 * score) / LOSS_COUNTS}%` }} />
            <small>
              {t.league.figures({
                played,
                won,
                ...dayStreak,
                average: average === null ? "none" : decimal(t, average),
              })}
            </small>
          </li>
        ))}
      </ol>
      <Note>{t.league.scoring({ loss: LOSS_COUNTS })}</Note>
      {players.some(({ regular }) => !regular) && <Note>{t.league.occasional()}</Note>}
    </>
  );
}

function Sharing({ period }: { period: Period }) {
  const { share, copied, fallback } = useSharing();
  const message = shareOfPeriod(t, period);
  const action = (
    <Button variant="primary" onClick={() => share(message)}>
      {copied === message ? t.league.site.copied() : t.league.site.share()}
    </Button>
  );
  return (
    <Panel title={t.league.share.title()} action={action}>
      <p className={styles.message} translate="no">
        {message}
      </p>
      {fallback}
    </Panel>
  );
}

function Leaders({ months }: League) {
  if (months.length < 2) return null;
  const rows = months.map(({ month, players }) => {
    const score = players[0]?.score;
    const leaders = players.filter((player) => player.regular && player.score === score);
    return [
      spellMonth(month, "short"),
      listed(
        t,
        leaders.map(({ name }) => name),
      ),
      score === undefined ? "" : decimal(t, score),
    ];
  });
  return (
    <Panel title={t.league.site.leaders()}>
      <Grid heads={[t.league.site.month(), t.league.site.leader(), t.league.score()]} rows={rows} />
    </Panel>
  );
}

export function Tables({ league, children }: { league: League; children: ReactNode }) {
  const [month, setMonth] = useState("");
  const period = league.months.find((one) => one.month === month) ?? league;
  const top = useRef<HTMLDivElement>(null);
  // The button that had the focus is gone.
  useEffect(() => top.current?.focus(), []);
  const first = (
    <div ref={top} tabIndex={-1} className={styles.top}>
      <Panel title={t.league.site.standings()}>
        <Select
          label={t.league.site.period()}
          note={t.league.span({ from: spellDay(t, period.from), to: spellDay(t, period.to) })}
          value={month}
          options={[
            ["", t.league.site.overall()],
            ...league.months.map(({ month }) => [month, spellMonth(month)] as const),
          ]}
          onChange={setMonth}
        />
        <Standings {...period} />
      </Panel>
    </div>
  );
  const second = (
    <>
      <Sharing period={period} />
      <HeadToHead {...period} />
      <Leaders {...league} />
    </>
  );
  return <Columns first={first} second={second} third={children} />;
}
