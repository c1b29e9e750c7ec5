"use client";

import { GAMES, type GameName, type Mode, type Summary } from "@wordie/core";
import { LANGUAGES, nameOfLanguage } from "@wordie/core/rules";
import { nameOfGame } from "@wordie/messages";
import { dismissLeftover, figuresOf } from "@wordie/play";
import { useMemo } from "react";
import { languageHere } from "../../platform/language.ts";
import { platform } from "../../platform/platform.ts";
import { HOME } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { useToday } from "../../ui/clock.tsx";
import { Select } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Columns, Note, Panel } from "../../ui/panel.tsx";
import { Radios } from "../../ui/radios.tsx";
import { TallyOf } from "../../ui/tally.tsx";
import { useFields } from "../../ui/use-fields.ts";
import { LazyInsights } from "../insights/lazy-insights.tsx";
import { ElsewhereFigures, ElsewhereGames } from "../results/elsewhere.tsx";
import { Transfer } from "../results/transfer.tsx";
import { GameList } from "./game-list.tsx";
import { type StatsRecords, useRecords } from "./use-records.ts";

function lastPlayed(summaries: readonly Summary[]): GameName {
  if (summaries.length === 0) return HOME;
  return summaries.reduce((last, next) => (next.playedAt > last.playedAt ? next : last)).game;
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
  const first = (
    <>
      <Panel>
        <Radios
          label={t.siteStats.game()}
          hideLabel
          value={game}
          options={GAMES.map((name) => [name, nameOfGame(t, name)])}
          onChange={(name) => change({ game: name, mode: undefined })}
        />
        {modes.length > 1 && (
          <Select
            label={t.siteStats.mode()}
            value={mode ?? ""}
            options={[
              ["", t.siteStats.allModes()],
              ...modes.map((name) => [name, t.records.mode[name]()] as const),
            ]}
            onChange={(name) => change({ mode: name })}
          />
        )}
        {played.length > 1 && (
          <Select
            label={t.siteStats.streakLanguage()}
            value={language}
            options={played.map((code) => [code, nameOfLanguage(code)])}
            onChange={(code) => change({ language: code })}
          />
        )}
        <TallyOf game={game} figures={figures} />
      </Panel>
      <ElsewhereFigures figures={elsewhere} reload={reload} />
    </>
  );
  const second = (
    <>
      <GameList
        key={game}
        title={t.siteStats.unfinished()}
        games={all.unfinished}
        pageSize={3}
        onDismiss={dismiss}
      />
      {history.length === 0 && (
        <Panel title={t.siteStats.history()}>
          <Note>{t.siteStats.noHistory()}</Note>
        </Panel>
      )}
      <GameList
        key={`${game} ${mode}`}
        title={t.siteStats.history()}
        games={history}
        pageSize={10}
      />
      <ElsewhereGames figures={elsewhere} reload={reload} />
    </>
  );
  return (
    <Columns
      first={first}
      second={second}
      third={<Transfer lastImport={lastImport} onImport={reload} />}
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
