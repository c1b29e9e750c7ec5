"use client";

import { addDays, type Day } from "@wordie/core";
import {
  gamesIn,
  type LeaguePlayer,
  type LeagueResult,
  type Period,
  type Span,
  titleOfLeagueGame,
} from "@wordie/core/league";
import {
  decimal,
  gradesOfPlayer,
  leagueText,
  listed,
  shareOfPeriod,
  spellDay,
} from "@wordie/messages";
import { type LeagueTable, leagueTable, periodNames } from "@wordie/play/league";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/field.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { useSharing } from "../../ui/sharing.tsx";
import { ColumnHeads } from "../../ui/table.tsx";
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
    <Panel title={leagueText(t).headToHead()}>
      <Select
        label={leagueText(t).player()}
        value={player.name}
        options={rivals.map(({ name }) => [name, name])}
        onChange={choose}
      />
      <Grid
        heads={[
          leagueText(t).site.rival(),
          leagueText(t).site.wins(),
          leagueText(t).site.draws(),
          leagueText(t).site.losses(),
        ]}
        rows={player.against.map(({ name, wins, draws, losses }) => [name, wins, draws, losses])}
      />
    </Panel>
  );
}

const spellMonth = (month: string, length: "long" | "short" = "long") =>
  spellDay(t, `${month}-01`, { month: length, year: "numeric" });

/** The table and its chart in one: each player has a bar as long as their score. */
function Standings({ players, loss }: Period) {
  const hasGrades = players.some(({ skill, luck }) => (skill ?? luck) !== undefined);
  function grades(player: Pick<LeaguePlayer, "skill" | "luck">): string {
    const [skill, luck] = gradesOfPlayer(t, player);
    return leagueText(t).grades({ skill, luck });
  }
  return (
    <>
      <ol className={styles.standings} aria-label={leagueText(t).site.standings()}>
        {players.map(({ name, regular, score, average, played, won, dayStreak, skill, luck }) => (
          <li key={name}>
            <b translate="no" dir="auto">
              {regular ? name : `${name}*`}
            </b>
            <b>{decimal(t, score)}</b>
            <span style={{ width: `${(100 * score) / loss}%` }} />
            <small>
              {leagueText(t).figures({
                played,
                won,
                ...dayStreak,
                average: average === null ? "none" : decimal(t, average),
              })}
            </small>
            {(skill ?? luck) !== undefined && <small>{grades({ skill, luck })}</small>}
          </li>
        ))}
      </ol>
      <Note>{leagueText(t).scoring({ loss })}</Note>
      {hasGrades && <Note>{leagueText(t).grading()}</Note>}
      {players.some(({ regular }) => !regular) && <Note>{leagueText(t).occasional()}</Note>}
    </>
  );
}

function Sharing({ period }: { period: Period }) {
  const { share, copied, fallback } = useSharing();
  const message = shareOfPeriod(t, period);
  const action = (
    <Button variant="primary" onClick={() => share(message)}>
      {copied === message ? leagueText(t).site.copied() : leagueText(t).site.share()}
    </Button>
  );
  return (
    <Panel title={leagueText(t).share.title()} action={action}>
      <p className={styles.message} translate="no">
        {message}
      </p>
      {fallback}
    </Panel>
  );
}

function Leaders({ months = [] }: LeagueTable) {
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
    <Panel title={leagueText(t).site.leaders()}>
      <Grid
        heads={[leagueText(t).site.month(), leagueText(t).site.leader(), leagueText(t).score()]}
        rows={rows}
      />
    </Panel>
  );
}

/** A week or a day is picked in a second menu, since a chat may have a thousand. */
function spellPeriod(span: Span, name: string): string {
  const day = spellDay(t, name, { dateStyle: "medium" });
  return span === "week" ? leagueText(t).site.weekOf({ day }) : day;
}

interface LeagueTablesProps {
  results: readonly LeagueResult[];
  /** Given where results are still coming in. The tables open on the latest week of a game played in it. */
  today?: Day;
  children?: ReactNode;
}

/** The tables of anyone's results, with the menus that pick a game and a period. */
export function LeagueTables({ results, today, children }: LeagueTablesProps) {
  const [chosenGame, setGame] = useState<string>();
  const [period, setPeriod] = useState<{ span?: Span; name?: string }>(
    today ? { span: "week" } : {},
  );
  const { span } = period;
  // The results of what was chosen may have been taken back since.
  const overall = useMemo(() => {
    const since = today && addDays(today, -7);
    const lately = since ? results.filter(({ day }) => day > since) : [];
    const game = gamesIn(results).find((one) => one === chosenGame) ?? gamesIn(lately)[0];
    return leagueTable(t, results, { game }, today);
  }, [results, chosenGame, today]);
  const { game } = overall;
  const names = useMemo(
    () => (span ? periodNames(results, game, span) : []),
    [results, game, span],
  );
  const name = names.find((one) => one === period.name);
  const table = useMemo(
    () => (span ? leagueTable(t, results, { game, [span]: name ?? true }, today) : overall),
    [results, game, span, name, today, overall],
  );
  const top = useRef<HTMLDivElement>(null);
  const isOfChat = today === undefined;
  // The button that read the chat had the focus, and is gone.
  useEffect(() => void (isOfChat && top.current?.focus()), [isOfChat]);

  const [from, to] = [spellDay(t, table.from), spellDay(t, table.to)];
  const first = (
    <div ref={top} tabIndex={-1} className={styles.top}>
      <Panel title={leagueText(t).site.standings()}>
        {(table.games.length > 1 || table.game !== "wordle") && (
          <Select
            label={leagueText(t).site.game()}
            value={table.game}
            options={table.games.map((one) => [one, titleOfLeagueGame(one)])}
            onChange={(chosen) => {
              setGame(chosen);
              setPeriod(span && span !== "month" ? { span } : {});
            }}
          />
        )}
        <Select
          label={leagueText(t).site.period()}
          note={from === to ? from : leagueText(t).span({ from, to })}
          value={table.month ?? span ?? ""}
          options={[
            ["", leagueText(t).site.overall()],
            ["day", leagueText(t).site.byDay()],
            ["week", leagueText(t).site.byWeek()],
            ...(overall.months ?? []).map(({ month }) => [month, spellMonth(month)] as const),
          ]}
          onChange={(chosen) => {
            if (chosen === "day" || chosen === "week") setPeriod({ span: chosen });
            else setPeriod(chosen ? { span: "month", name: chosen } : {});
          }}
        />
        {span && span !== "month" && (
          <Select
            label={leagueText(t).site[span]()}
            value={table[span] ?? ""}
            options={names.map((one) => [one, spellPeriod(span, one)])}
            onChange={(chosen) => setPeriod({ span, name: chosen })}
          />
        )}
        <Standings {...table} />
      </Panel>
    </div>
  );
  const second = (
    <>
      <Sharing period={table} />
      <HeadToHead {...table} />
      <Leaders {...overall} />
    </>
  );
  return <Columns first={first} second={second} third={children} />;
}
