import { type League, LOSS_COUNTS, type Period } from "@wordie/core/internal";
import { decimal, leagueText, listed, shareOfPeriod } from "@wordie/messages";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { spellDay } from "../site/spell-day.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/field.tsx";
import { Columns, Note, Panel } from "../ui/panel.tsx";
import { useSharing } from "../ui/sharing.tsx";
import { Grid } from "./grid.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import styles from "./league.module.css";

const text = leagueText.site;

const spellMonth = (month: string, length: "long" | "short" = "long") =>
  spellDay(`${month}-01`, { month: length, year: "numeric" });

/** The table and its chart in one: each player has a bar as long as their score. */
function Standings({ players }: Period) {
  return (
    <>
      <ol className={styles.standings} aria-label={text.standings()}>
        {players.map(({ name, regular, score, average, played, won, dayStreak }) => (
          <li key={name}>
            <b translate="no" dir="auto">
              {regular ? name : `${name}*`}
            </b>
            <b>{decimal(score)}</b>
            <span style={{ width: `${(100 * score) / LOSS_COUNTS}%` }} />
            <small>
              {leagueText.figures({
                played,
                won,
                ...dayStreak,
                average: average === null ? "none" : decimal(average),
              })}
            </small>
          </li>
        ))}
      </ol>
      <Note>{leagueText.scoring({ loss: LOSS_COUNTS })}</Note>
      {players.some(({ regular }) => !regular) && <Note>{leagueText.occasional()}</Note>}
    </>
  );
}

function Sharing({ period }: { period: Period }) {
  const { share, copied, fallback } = useSharing();
  const message = shareOfPeriod(period);
  const action = (
    <Button variant="primary" onClick={() => share(message)}>
      {copied === message ? text.copied() : text.share()}
    </Button>
  );
  return (
    <Panel title={leagueText.share.title()} action={action}>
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
      listed(leaders.map(({ name }) => name)),
      score === undefined ? "" : decimal(score),
    ];
  });
  return (
    <Panel title={text.leaders()}>
      <Grid heads={[text.month(), text.leader(), leagueText.score()]} rows={rows} />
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
      <Panel title={text.standings()}>
        <Select
          label={text.period()}
          note={leagueText.span({ from: spellDay(period.from), to: spellDay(period.to) })}
          value={month}
          options={[
            ["", text.overall()],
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
