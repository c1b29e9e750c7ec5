import { describeSource, UNKNOWN_SECRET } from "@wordie/core/wording";
import { useState } from "react";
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

/** Above the board: a problem, a challenge's clue, and the new day's puzzle. */
export function Notes({ state, table }: { state: TableState; table: Table }) {
  const { game, problem, unknownSecret } = state;
  const today = useToday();
  const [declined, setDeclined] = useState<string>();
  const about = [game && describeSource(game), unknownSecret && UNKNOWN_SECRET].filter(Boolean);
  const overnight = game && game.day < today && declined !== today;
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
          <Dismiss onClick={() => setDeclined(today)} />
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
