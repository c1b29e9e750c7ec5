import { hrefOf } from "../../../platform/routes.ts";
import { t } from "../../../platform/translator.ts";
import { Button, Dismiss } from "../../../ui/button.tsx";
import { Countdown } from "../../../ui/clock.tsx";
import { Inlay } from "../../../ui/inlay.tsx";
import styles from "./ending.module.css";
import type { Daily } from "./use-daily.ts";

/** Under a result: today's daily if it is unplayed. Under a daily's, also the next, and the streak. */
export function NextDaily({ daily, afterDaily }: { daily: Daily; afterDaily: boolean }) {
  const { offered, over, streak } = daily;
  if (!offered && !afterDaily) return null;
  return (
    <div className={styles.daily}>
      {!afterDaily && <span>{t.siteGame.ending.unplayed()}</span>}
      {offered && (
        <div>
          <Button onClick={daily.play}>{t.siteGame.playToday()}</Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      {over && (
        <span>
          <Inlay message={(time) => t.siteGame.ending.nextDaily({ time })}>
            <Countdown />
          </Inlay>
        </span>
      )}
      {afterDaily && streak !== undefined && (
        <a href={hrefOf("stats")}>{t.siteGame.ending.streak({ days: streak })}</a>
      )}
    </div>
  );
}
