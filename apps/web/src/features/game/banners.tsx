import { describeNote } from "@wordie/messages";
import type { GameState } from "@wordie/play";
import { t } from "../../platform/translator.ts";
import { Button, Dismiss } from "../../ui/button.tsx";
import { useOffer } from "../settings/use-offer.ts";
import styles from "./banners.module.css";
import type { Daily } from "./ending/use-daily.ts";
import type { Alert } from "./events.ts";
import { KeepSafe } from "./keep-safe.tsx";
import { OtherGames } from "./other-games.tsx";

interface BannersProps {
  state: GameState;
  daily: Daily;
  alert?: Alert;
  onDismiss(): void;
  onResume(id: string): void;
}

/** Above the board: a problem, the new day's puzzle, a challenge's clue, and the way to other games. */
export function Banners({ state, daily, alert, onDismiss, onResume }: BannersProps) {
  const { game, notes, ready } = state;
  const offer = useOffer(ready);
  const overnight = game && !game.finished && game.day < daily.today;
  return (
    <div className={styles.banners}>
      {alert && (
        <div className={alert.problem ? styles.problem : undefined}>
          <p role={alert.problem ? "alert" : "status"}>{alert.text}</p>
          <Dismiss onClick={onDismiss} />
        </div>
      )}
      {offer}
      {overnight && daily.offered && (
        <div>
          <p role="status">{t.siteGame.newDaily()}</p>
          <Button variant="primary" onClick={daily.play}>
            {t.siteGame.playToday()}
          </Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      {game?.finished && <KeepSafe streak={daily.streak} />}
      {notes
        .map((note) => describeNote(t, note))
        .map((note) => (
          <div key={note}>
            <p>{note}</p>
          </div>
        ))}
      {game && <OtherGames game={game} ready={ready} today={daily.today} onResume={onResume} />}
    </div>
  );
}
