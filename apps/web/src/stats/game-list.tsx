import { dailyNumber } from "@wordie/core";
import { presetOf } from "@wordie/core/internal";
import { recordsText, siteStatsText } from "@wordie/messages";
import type { Entry } from "@wordie/play";
import { useState } from "react";
import { hrefOf } from "../site/routes.ts";
import { spellDay } from "../site/spell-day.ts";
import { Button, Dismiss } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Inlay } from "../ui/inlay.tsx";
import { Panel } from "../ui/panel.tsx";
import styles from "./stats.module.css";

function describeResult({ game, status, turns }: Entry): string {
  return siteStatsText.result[presetOf(game).kind]({ status, turns });
}

function GameLink({ summary }: { summary: Entry }) {
  const { id, game, mode, status, secrets, day, daily, counts } = summary;
  const playing = status === "playing";
  const kind = recordsText.mode[mode]() + (daily ? ` #${dailyNumber(daily)}` : "");
  return (
    <a href={playing ? hrefOf(game, { resume: id }) : hrefOf("review", { id })}>
      <b translate={playing ? undefined : "no"}>
        {playing ? describeResult(summary) : secrets.join(" ").toUpperCase()}
      </b>{" "}
      <span className={styles.result} data-status={status}>
        {playing ? siteStatsText.resume() : describeResult(summary)}
      </span>{" "}
      <small>
        {[kind, spellDay(day, { dateStyle: "medium" }), counts ? [] : recordsText.uncounted()]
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
export function GameList({ title, games, pageSize, onDismiss }: GameListProps) {
  const [wanted, setPage] = useState(1);
  const [typed, setTyped] = useState<string>();
  if (games.length === 0) return null;
  const pages = Math.ceil(games.length / pageSize);
  const within = (page: number) => Math.min(Math.max(Math.trunc(page) || 1, 1), pages);
  const page = within(wanted);
  const step = (by: number, name: string) => (
    <Button
      aria-label={name}
      aria-disabled={within(page + by) === page}
      onClick={() => setPage(within(page + by))}
    >
      <Icon name={by < 0 ? "back" : "forward"} />
    </Button>
  );
  return (
    <Panel title={title}>
      <ol className={styles.games}>
        {games.slice((page - 1) * pageSize, page * pageSize).map((summary) => (
          <li key={summary.id}>
            <GameLink summary={summary} />
            {onDismiss && !summary.counts && (
              <Dismiss label={siteStatsText.dismiss()} onClick={() => onDismiss(summary.id)} />
            )}
          </li>
        ))}
      </ol>
      {pages > 1 && (
        <div className={styles.pages}>
          {step(-1, siteStatsText.newer())}
          <label key={pages}>
            <Inlay message={(box) => siteStatsText.page({ box, pages })}>
              <input
                type="text"
                inputMode="numeric"
                value={typed ?? page}
                onChange={({ target }) => {
                  setTyped(target.value);
                  setPage(Number(target.value));
                }}
                onBlur={() => setTyped(undefined)}
              />
            </Inlay>
          </label>
          {step(1, siteStatsText.older())}
        </div>
      )}
    </Panel>
  );
}
