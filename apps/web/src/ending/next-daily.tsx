import { siteGameText } from "@wordie/messages";
import { hrefOf } from "../site/routes.ts";
import { Button, Dismiss } from "../ui/button.tsx";
import { Countdown } from "../ui/clock.tsx";
import { Inlay } from "../ui/inlay.tsx";
import styles from "./ending.module.css";
import type { Daily } from "./use-daily.ts";

const text = siteGameText.ending;

/** Under a result: today's daily if it is unplayed. Under a daily's, also the next, and the streak. */
export function NextDaily({ daily, afterDaily }: { daily: Daily; afterDaily: boolean }) {
  const { offered, over, streak } = daily;
  if (!offered && !afterDaily) return null;
  return (
    <div className={styles.daily}>
      {!afterDaily && <span>{text.unplayed()}</span>}
      {offered && (
        <div>
          <Button onClick={daily.play}>{siteGameText.playToday()}</Button>
          <Dismiss onClick={daily.decline} />
        </div>
      )}
      {over && (
        <span>
          <Inlay message={(time) => text.nextDaily({ time })}>
            <Countdown />
          </Inlay>
        </span>
      )}
      {afterDaily && streak !== undefined && (
        <a href={hrefOf("stats")}>{text.streak({ days: streak })}</a>
      )}
    </div>
  );
}
