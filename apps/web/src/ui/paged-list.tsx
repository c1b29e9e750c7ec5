import { siteStatsText } from "@wordie/messages/site";
import { type ReactNode, useState } from "react";
import { t } from "../platform/translator.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { MessageWithElement } from "./message-with-element.tsx";
import styles from "./paged-list.module.css";
import { Panel } from "./panel.tsx";

interface PagedListProps<Game> {
  title: string;
  games: readonly Game[];
  pageSize: number;
  children(game: Game): ReactNode;
}

export function PagedList<Game extends { id: string }>(props: PagedListProps<Game>) {
  const { title, games, pageSize, children } = props;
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
        {games.slice((page - 1) * pageSize, page * pageSize).map((game) => (
          <li key={game.id}>{children(game)}</li>
        ))}
      </ol>
      {pages > 1 && (
        <div className={styles.pages}>
          {step(-1, siteStatsText(t).newer())}
          <label key={pages}>
            <MessageWithElement message={(box) => siteStatsText(t).page({ box, pages })}>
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
            </MessageWithElement>
          </label>
          {step(1, siteStatsText(t).older())}
        </div>
      )}
    </Panel>
  );
}
