import type { Game } from "@wordie/core";
import { describeSource, UNKNOWN_SECRET } from "@wordie/core/wording";
import { useEffect, useState } from "react";
import { loadDaily } from "../records/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useToday } from "./clock.tsx";
import styles from "./notes.module.css";
import type { Table, TableState } from "./table.ts";

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <Button variant="quiet" aria-label="Dismiss" onClick={onClick}>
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
export function Notes({ state, table }: { state: TableState; table: Table }) {
  const { game, problem, unknownSecret } = state;
  const [overnight, decline] = useNewDaily(game);
  const about = [game && describeSource(game), unknownSecret && UNKNOWN_SECRET].filter(Boolean);
  return (
    <div className={styles.notes}>
      {problem && (
        <div className={styles.problem}>
          <p role="alert">{problem}</p>
          <Dismiss onClick={() => table.dismissProblem()} />
        </div>
      )}
      {overnight && (
        <div>
          <p role="status">A new daily is out.</p>
          <Button variant="primary" onClick={() => table.start({ daily: true })}>
            Play today’s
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
