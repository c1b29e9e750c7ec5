import type { Game } from "@wordie/core";
import { describeSource, UNKNOWN_SECRET } from "@wordie/core/wording";
import { siteGameText } from "@wordie/messages";
import { useEffect, useState } from "react";
import { loadDaily } from "../store/index.ts";
import { Button } from "../ui/button.tsx";
import { useToday } from "../ui/clock.tsx";
import { Icon } from "../ui/icon.tsx";
import styles from "./banners.module.css";
import type { Table, TableState } from "./table.ts";

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <Button variant="quiet" aria-label={siteGameText.dismiss()} onClick={onClick}>
      <Icon name="close" />
    </Button>
  );
}

/** Whether a day has begun since this game was dealt, and its daily is still untouched. */
function useNewDaily(game: Game | undefined) {
  const today = useToday();
  const name = game && game.day < today ? game.rules.game : undefined;
  const [offered, setOffered] = useState(false);
  useEffect(() => {
    if (name) loadDaily(name, today).then((begun) => setOffered(!begun.game));
  }, [name, today]);
  return [name && offered, () => setOffered(false)] as const;
}

/** Above the board: a problem, a challenge's clue, and the new day's puzzle. */
export function Banners({ state, table }: { state: TableState; table: Table }) {
  const { game, problem, unknownSecret } = state;
  const [overnight, decline] = useNewDaily(game);
  const about = [game && describeSource(game), unknownSecret && UNKNOWN_SECRET].filter(Boolean);
  return (
    <div className={styles.banners}>
      {problem && (
        <div className={styles.problem}>
          <p role="alert">{problem}</p>
          <Dismiss onClick={() => table.dismissProblem()} />
        </div>
      )}
      {overnight && (
        <div>
          <p role="status">{siteGameText.newDaily()}</p>
          <Button variant="primary" onClick={() => table.start({ daily: true })}>
            {siteGameText.playToday()}
          </Button>
          <Dismiss onClick={decline} />
        </div>
      )}
      {about.map((line) => (
        <div key={String(line)}>
          <p>{line}</p>
        </div>
      ))}
    </div>
  );
}
