"use client";

import { dailyNumber, GAMES, type GameName, localDay, type Mode, type Summary } from "@wordie/core";
import { LANGUAGES, nameOfLanguage, presetOf } from "@wordie/core/rules";
import { describeProblems, nameOfGame, spellDay } from "@wordie/messages";
import { siteStatsText } from "@wordie/messages/site";
import { importsIn, type ResultFigures, resultFiguresIn } from "@wordie/play/results";
import { figuresOf, type ListedGame } from "@wordie/play/stats";
import { type Catalog, dismissLeftover } from "@wordie/play/storage";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { platform } from "../../platform/platform.ts";
import { HOME, hrefOf } from "../../platform/routes.ts";
import { onRecordsChange } from "../../platform/storage/browser-store.ts";
import { languageHere } from "../../platform/storage/preferences.ts";
import { t } from "../../platform/translator.ts";
import { Dismiss } from "../../ui/button.tsx";
import { useToday } from "../../ui/clock.tsx";
import { Radios, Select } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useFields } from "../../ui/page-state.ts";
import styles from "../../ui/paged-list.module.css";
import { PagedList } from "../../ui/paged-list.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { PlayLink, TallyOf } from "../../ui/stats-tally.tsx";
import { LazyInsights } from "../insights/lazy-insights.tsx";
import { ResultList, ResultSummary } from "../results/result-list.tsx";
import { Transfer } from "../results/transfer.tsx";
import { SyncLink } from "../sync/sync-link.tsx";

interface StatsRecords extends Pick<Catalog, "summaries"> {
  problems: string[];
  elsewhere: ResultFigures;
  lastImport: string | undefined;
}

async function load(): Promise<StatsRecords> {
  const [{ summaries, problems }, elsewhere, imports] = await Promise.all([
    platform.archive.catalog(),
    resultFiguresIn(t, platform.archive, localDay(platform.clock())),
    importsIn(platform.archive),
  ]);
  return {
    summaries,
    elsewhere,
    lastImport: imports.at(-1)?.day,
    problems: describeProblems(t, [...problems, ...elsewhere.problems]),
  };
}

/** What the statistics show, kept up to date with other tabs, and a way to read it again. */
function useRecords(): [StatsRecords | undefined, () => Promise<void>] {
  const [records, setRecords] = useState<StatsRecords>();
  const wanted = useRef(0);
  // However many changes come during a reading, one more reading covers them all.
  const reload = useCallback(async () => {
    if (wanted.current++ > 0) return;
    while (wanted.current > 0) {
      wanted.current = 1;
      setRecords(await load());
      wanted.current--;
    }
  }, []);
  useEffect(() => {
    const onRestore = ({ persisted }: PageTransitionEvent) => persisted && reload();
    const stopListening = onRecordsChange(reload);
    addEventListener("pageshow", onRestore);
    reload();
    return () => {
      stopListening();
      removeEventListener("pageshow", onRestore);
    };
  }, [reload]);
  return [records, reload];
}

function describeResult({ game, status, turns }: ListedGame): string {
  return siteStatsText(t).result[presetOf(game).kind]({ status, turns });
}

function GameLink({ summary }: { summary: ListedGame }) {
  const { id, game, mode, status, secrets, written = secrets, day, daily, counts } = summary;
  const playing = status === "playing";
  const kind = t.records.mode[mode]() + (daily ? ` #${dailyNumber(daily)}` : "");
  return (
    <a href={playing ? hrefOf(game, { resume: id }) : hrefOf("review", { id })}>
      <b translate={playing ? undefined : "no"}>
        {playing ? describeResult(summary) : written.join(" ").toUpperCase()}
      </b>{" "}
      <span className={styles.result} data-status={status}>
        {playing ? siteStatsText(t).resume() : describeResult(summary)}
      </span>{" "}
      <small>
        {[kind, spellDay(t, day, { dateStyle: "medium" }), counts ? [] : t.records.uncounted()]
          .flat()
          .join(" · ")}
      </small>
      <Icon name="forward" />
    </a>
  );
}

interface GameListProps {
  title: string;
  games: readonly ListedGame[];
  pageSize: number;
  /** Offered beside a game whose puzzle was finished in another. */
  onDismiss?(id: string): void;
}

/** A finished game opens in the review. An unfinished one resumes, and its secret is not drawn. */
function GameList({ onDismiss, ...list }: GameListProps) {
  return (
    <PagedList {...list}>
      {(summary) => (
        <>
          <GameLink summary={summary} />
          {onDismiss && !summary.counts && (
            <Dismiss label={siteStatsText(t).dismiss()} onClick={() => onDismiss(summary.id)} />
          )}
        </>
      )}
    </PagedList>
  );
}

const isFinished = ({ status }: Summary) => status !== "playing";

/** The game that was played last, among those with a result to show if there are any. */
function lastPlayed(summaries: readonly Summary[]): GameName {
  if (summaries.length === 0) return HOME;
  const withResults = new Set(summaries.filter(isFinished).map(({ game }) => game));
  return summaries
    .filter(({ game }) => withResults.size === 0 || withResults.has(game))
    .reduce((last, next) => (next.playedAt > last.playedAt ? next : last)).game;
}

function Overview({
  summaries,
  elsewhere,
  lastImport,
  reload,
}: StatsRecords & { reload(): Promise<void> }) {
  const [fields = {}, change] = useFields();
  const game = GAMES.find((name) => name === fields.game) ?? lastPlayed(summaries);
  const today = useToday();
  const played = LANGUAGES.filter((code) =>
    summaries.some((one) => one.game === game && one.daily && (one.language ?? "en") === code),
  );
  const language = played.find((code) => code === (fields.language ?? languageHere())) ?? played[0];
  const all = useMemo(
    () => figuresOf(t, summaries, game, today, undefined, language),
    [summaries, game, today, language],
  );
  const modes = Object.keys(all.modes) as Mode[];
  const mode = modes.find((name) => name === fields.mode);
  const figures = useMemo(
    () => (mode ? figuresOf(t, summaries, game, today, mode, language) : all),
    [all, summaries, game, today, mode, language],
  );
  const { history } = figures;
  const dismiss = (id: string) =>
    dismissLeftover(platform.archive, id, platform.clock()).then(reload);
  const playedHere = summaries.filter(isFinished).length;
  const onlyElsewhere = playedHere === 0 && elsewhere.played > 0;
  const fromElsewhere = <ResultSummary figures={elsewhere} reload={reload} />;
  const elsewhereLeads = elsewhere.played > playedHere;
  const first = (
    <>
      {elsewhereLeads && fromElsewhere}
      <Panel>
        <Radios
          label={siteStatsText(t).game()}
          hideLabel
          value={game}
          options={GAMES.map((name) => [name, nameOfGame(t, name)])}
          onChange={(name) => change({ game: name, mode: undefined })}
        />
        {modes.length > 1 && (
          <Select
            label={siteStatsText(t).mode()}
            value={mode ?? ""}
            options={[
              ["", siteStatsText(t).allModes()],
              ...modes.map((name) => [name, t.records.mode[name]()] as const),
            ]}
            onChange={(name) => change({ mode: name })}
          />
        )}
        {played.length > 1 && (
          <Select
            label={siteStatsText(t).streakLanguage()}
            value={language}
            options={played.map((code) => [code, nameOfLanguage(code)])}
            onChange={(code) => change({ language: code })}
          />
        )}
        {onlyElsewhere ? <PlayLink game={game} /> : <TallyOf game={game} figures={figures} />}
      </Panel>
      {!elsewhereLeads && fromElsewhere}
    </>
  );
  const second = (
    <>
      <GameList
        key={game}
        title={siteStatsText(t).unfinished()}
        games={all.unfinished}
        pageSize={3}
        onDismiss={dismiss}
      />
      {history.length === 0 && (
        <Panel title={siteStatsText(t).history()}>
          <Note>{siteStatsText(t).noHistory()}</Note>
        </Panel>
      )}
      <GameList
        key={`${game} ${mode}`}
        title={siteStatsText(t).history()}
        games={history}
        pageSize={10}
      />
      <ResultList figures={elsewhere} reload={reload} />
    </>
  );
  return (
    <Columns
      first={first}
      second={second}
      third={
        <>
          <SyncLink />
          <Transfer lastImport={lastImport} onImport={reload} />
        </>
      }
    />
  );
}

export function StatsPage() {
  const [loaded, reload] = useRecords();
  if (!loaded) return null;
  return (
    <>
      {loaded.problems.length > 0 && <Notice problem>{loaded.problems.join(" ")}</Notice>}
      <Overview {...loaded} reload={reload} />
      <LazyInsights version={loaded} />
    </>
  );
}
