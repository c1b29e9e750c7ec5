import { dailyNumber, type Summary } from "@wordie/core";
import { MODE_NAMES, plural } from "@wordie/core/wording";
import { useState } from "react";
import { Panel } from "../panels/panel.tsx";
import { hrefOf } from "../site/routes.ts";
import { spellDay } from "../site/spell-day.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import styles from "./stats.module.css";

function describeResult({ game, status, turns }: Summary): string {
  const taken =
    game === "hangman" ? plural(turns, "miss", "misses") : plural(turns, "guess", "guesses");
  if (status === "playing") return `${taken} so far`;
  return status === "won" ? `Won, ${taken}` : "Lost";
}

function Entry({ summary }: { summary: Summary }) {
  const { id, game, mode, status, secrets, day, daily } = summary;
  const playing = status === "playing";
  const kind = MODE_NAMES[mode] + (daily ? ` #${dailyNumber(daily)}` : "");
  return (
    <a href={playing ? hrefOf(game, { resume: id }) : hrefOf("review", { id })}>
      <b translate={playing ? undefined : "no"}>
        {playing ? describeResult(summary) : secrets.join(" ").toUpperCase()}
      </b>{" "}
      <span className={styles.result} data-status={status}>
        {playing ? "Resume" : describeResult(summary)}
      </span>{" "}
      <small>{`${kind} · ${spellDay(day, { dateStyle: "medium" })}`}</small>
      <Icon name="forward" />
    </a>
  );
}

interface GameListProps {
  title: string;
  games: readonly Summary[];
  pageSize: number;
}

/** A finished game opens in the review. An unfinished one resumes, and its secret is not drawn. */
export function GameList({ title, games, pageSize }: GameListProps) {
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
            <Entry summary={summary} />
          </li>
        ))}
      </ol>
      {pages > 1 && (
        <div className={styles.pages}>
          {step(-1, "Newer games")}
          <label>
            <span>Page</span>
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
            <span>{`of ${pages}`}</span>
          </label>
          {step(1, "Older games")}
        </div>
      )}
    </Panel>
  );
}
