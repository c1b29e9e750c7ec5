"use client";

import { GAMES, type GameName, localDay, type Mode, type Summary, statistics } from "@wordie/core";
import { MODE_NAMES } from "@wordie/core/wording";
import { presetsText, siteStatsText } from "@wordie/messages";
import { useMemo } from "react";
import { Notice } from "../ui/notice.tsx";
import { Columns, Note, Panel } from "../ui/panel.tsx";
import { Radios } from "../ui/radios.tsx";
import { Select } from "../ui/select.tsx";
import { useFields } from "../ui/use-fields.ts";
import { GameList } from "./game-list.tsx";
import { TallyOf } from "./tally.tsx";
import { Transfer } from "./transfer.tsx";
import { useSummaries } from "./use-summaries.ts";

function lastPlayed(summaries: readonly Summary[]): GameName {
  if (summaries.length === 0) return "wordie";
  return summaries.reduce((last, next) => (next.playedAt > last.playedAt ? next : last)).game;
}

function Overview({ summaries, onImport }: { summaries: Summary[]; onImport(): Promise<void> }) {
  const [fields = {}, change] = useFields();
  const game = GAMES.find((name) => name === fields.game) ?? lastPlayed(summaries);
  const all = useMemo(() => statistics(summaries, game, localDay(new Date())), [summaries, game]);
  const modes = Object.keys(all.modes) as Mode[];
  const mode = modes.find((name) => name === fields.mode);
  const history = mode ? all.history.filter((summary) => summary.mode === mode) : all.history;
  const first = (
    <Panel>
      <Radios
        label={siteStatsText.game()}
        hideLabel
        value={game}
        options={GAMES.map((name) => [name, presetsText[name].title()])}
        onChange={(name) => change({ game: name, mode: undefined })}
      />
      {modes.length > 1 && (
        <Select
          label={siteStatsText.mode()}
          value={mode ?? ""}
          options={[
            ["", siteStatsText.allModes()],
            ...modes.map((name) => [name, MODE_NAMES[name]] as const),
          ]}
          onChange={(name) => change({ mode: name })}
        />
      )}
      <TallyOf game={game} tally={(mode && all.modes[mode]) ?? all} />
    </Panel>
  );
  const second = (
    <>
      <GameList key={game} title={siteStatsText.unfinished()} games={all.unfinished} pageSize={3} />
      {history.length === 0 && (
        <Panel title={siteStatsText.history()}>
          <Note>{siteStatsText.noHistory()}</Note>
        </Panel>
      )}
      <GameList
        key={`${game} ${mode}`}
        title={siteStatsText.history()}
        games={history}
        pageSize={10}
      />
    </>
  );
  return <Columns first={first} second={second} third={<Transfer onImport={onImport} />} />;
}

export function StatsPage() {
  const [loaded, reload] = useSummaries();
  if (!loaded) return null;
  return (
    <>
      {loaded.problems.length > 0 && <Notice problem>{loaded.problems.join(" ")}</Notice>}
      <Overview summaries={loaded.summaries} onImport={reload} />
    </>
  );
}
