"use client";

import { type League, LOSS_COUNTS, type Period } from "@wordie/core/league";
import { decimal, listed, shareOfPeriod, spellDay } from "@wordie/messages";
import type { History, Member } from "@wordie/play/results/import";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { announce } from "../../ui/announcer.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { InView, Notice, Progress } from "../../ui/notice.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { ColumnHeads } from "../../ui/table.tsx";
import { keepHistory, type Report, refusalOf } from "../results/backup.ts";
import { FileButton, PasteBox, PlayerPicker, ReportNotices } from "../results/import-controls.tsx";
import styles from "./league.module.css";

/** A small table, whose first column names each row. */
function Grid({ heads, rows }: { heads: string[]; rows: (string | number)[][] }) {
  return (
    <table className={styles.grid}>
      <ColumnHeads heads={heads} />
      <tbody translate="no">
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={heads[column + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function HeadToHead({ players }: Period) {
  const [chosen, choose] = useState<string>();
  const rivals = players.filter(({ against }) => against.length > 0);
  const player = rivals.find(({ name }) => name === chosen) ?? rivals[0];
  if (!player) return null;
  return (
    <Panel title={t.league.headToHead()}>
      <Select
        label={t.league.player()}
        value={player.name}
        options={rivals.map(({ name }) => [name, name])}
        onChange={choose}
      />
      <Grid
        heads={[
          t.league.site.rival(),
          t.league.site.wins(),
          t.league.site.draws(),
          t.league.site.losses(),
        ]}
        rows={player.against.map(({ name, wins, draws, losses }) => [name, wins, draws, losses])}
      />
    </Panel>
  );
}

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

function Tables({ league, children }: { league: League; children: ReactNode }) {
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

async function read(file: Blob) {
  const { chatOf, leagueIn } = await import("../results/read-history.ts");
  const chat = await chatOf(file);
  return { chat, league: leagueIn(t, chat) };
}

function Keep({ chat }: { chat: History }) {
  const [report, setReport] = useState<Report>();
  async function keep(member: Member) {
    const kept = await keepHistory({ ...chat, problems: [] }, member);
    setReport(kept);
    if (kept.done) announce(kept.done);
  }
  return (
    <Panel title={t.league.site.keep()}>
      <PlayerPicker chat={chat} onKeep={keep} />
      {report && <ReportNotices {...report} />}
      {report?.done && <LinkButton href={hrefOf("stats")}>{t.site.tool.stats()}</LinkButton>}
    </Panel>
  );
}

/** The chat is only ever in this page's memory: not in storage, nor in the history entry. */
export function LeaguePage() {
  const [found, setFound] = useState<Awaited<ReturnType<typeof read>> | string>();
  const [isReading, setReading] = useState(false);

  async function load(file: Blob) {
    setFound(undefined);
    setReading(true);
    setFound(await read(file).catch(refusalOf));
    setReading(false);
  }

  if (typeof found === "object") {
    const { chat, league } = found;
    return (
      <>
        {league.problems.length > 0 && <Notice problem>{league.problems.join(" ")}</Notice>}
        <Tables league={league}>
          <Keep chat={chat} />
          <Button onClick={() => setFound(undefined)}>{t.league.site.another()}</Button>
        </Tables>
      </>
    );
  }
  return (
    <Panel>
      <FileButton variant="primary" onChoose={load}>
        {t.league.site.choose()}
      </FileButton>
      <Note>{t.league.site.how()}</Note>
      <PasteBox label={t.league.site.paste()} action={t.league.site.rank()} onGive={load} />
      {isReading && <Progress label={t.league.site.reading()} />}
      {found && (
        <InView>
          <Notice problem>{found}</Notice>
        </InView>
      )}
    </Panel>
  );
}
