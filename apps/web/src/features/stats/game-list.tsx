import { dailyNumber } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import type { Entry } from "@wordie/play";
import { hrefOf } from "../../platform/routes.ts";
import { t } from "../../platform/translator.ts";
import { Dismiss } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { PagedList } from "../../ui/paged-list.tsx";
import { spellDay } from "../../ui/spell-day.ts";
import styles from "../../ui/stats.module.css";

function describeResult({ game, status, turns }: Entry): string {
  return t.siteStats.result[presetOf(game).kind]({ status, turns });
}

function GameLink({ summary }: { summary: Entry }) {
  const { id, game, mode, status, secrets, written = secrets, day, daily, counts } = summary;
  const playing = status === "playing";
  const kind = t.records.mode[mode]() + (daily ? ` #${dailyNumber(daily)}` : "");
  return (
    <a href={playing ? hrefOf(game, { resume: id }) : hrefOf("review", { id })}>
      <b translate={playing ? undefined : "no"}>
        {playing ? describeResult(summary) : written.join(" ").toUpperCase()}
      </b>{" "}
      <span className={styles.result} data-status={status}>
        {playing ? t.siteStats.resume() : describeResult(summary)}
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
  games: readonly Entry[];
  pageSize: number;
  /** Offered beside a game whose puzzle was finished in another. */
  onDismiss?(id: string): void;
}

/** A finished game opens in the review. An unfinished one resumes, and its secret is not drawn. */
export function GameList({ onDismiss, ...list }: GameListProps) {
  return (
    <PagedList {...list}>
      {(summary) => (
        <>
          <GameLink summary={summary} />
          {onDismiss && !summary.counts && (
            <Dismiss label={t.siteStats.dismiss()} onClick={() => onDismiss(summary.id)} />
          )}
        </>
      )}
    </PagedList>
  );
}
