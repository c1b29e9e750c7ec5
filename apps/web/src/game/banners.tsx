import { siteGameText } from "@wordie/messages";
import type { TableState } from "@wordie/play";
import type { Daily } from "../ending/use-daily.ts";
import { useOffer } from "../language/use-offer.ts";
import { Button, Dismiss } from "../ui/button.tsx";
import styles from "./banners.module.css";
import { KeepSafe } from "./keep-safe.tsx";
import type { Alert } from "./news.ts";
import { OtherGames } from "./other-games.tsx";

interface BannersProps {
  state: TableState;
  daily: Daily;
  alert?: Alert;
  onDismiss(): void;
  onResume(id: string): void;
}

/** Above the board: a problem, the new day's puzzle, a challenge's clue, and the way to other games. */
export function Banners({ state, daily, alert, onDismiss, onResume }: BannersProps) {
  const { shown, notes, ready } = state;
  const offer = useOffer(ready);
  const overnight = shown && !shown.finished && shown.day < daily.today;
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
          <p role="status">{siteGameText.newDaily()}</p>
          <Button variant="primary" onClick={daily.play}>
            {siteGameText.playToday()}
          </Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      {shown?.finished && <KeepSafe streak={daily.streak} />}
      {notes.map((note) => (
        <div key={note}>
          <p>{note}</p>
        </div>
      ))}
      {shown && <OtherGames shown={shown} ready={ready} today={daily.today} onResume={onResume} />}
    </div>
  );
}
