import { dailyNumber, FIRST_DAILY } from "@wordie/core";
import { languageCodeOf } from "@wordie/core/internal";
import { siteModesText } from "@wordie/messages";
import { SettingFields } from "../options/setting-fields.tsx";
import { platform } from "../site/platform.ts";
import { spellDay } from "../site/spell-day.ts";
import { Button } from "../ui/button.tsx";
import { Countdown, useToday } from "../ui/clock.tsx";
import { Inlay } from "../ui/inlay.tsx";
import { Notice } from "../ui/notice.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import styles from "./modes.module.css";
import { MonthGrid } from "./month-grid.tsx";
import type { TabProps } from "./tab-props.ts";
import { useMenu } from "./use-menu.ts";

const text = siteModesText.daily;

export function Dailies({ name, game, onStart }: TabProps) {
  const today = useToday();
  const { fields } = useMenu(name, "daily");
  const language = languageCodeOf(game?.rules ?? {});
  const dailies = useLoaded(name, () => platform.archive.dailies(name, language));
  if (today < FIRST_DAILY) return <Notice>{text.tooEarly({ day: spellDay(FIRST_DAILY) })}</Notice>;
  return (
    <div className={styles.panel}>
      <div className={styles.today}>
        <Button variant="primary" onClick={() => onStart({ options: { daily: true, language } })}>
          {text.today({ status: dailies?.get(today)?.status ?? "", number: dailyNumber(today) })}
        </Button>
        <small>
          <Inlay message={(time) => text.next({ time })}>
            <Countdown />
          </Inlay>
        </small>
      </div>
      <MonthGrid
        today={today}
        from={game?.source.kind === "daily" ? game.source.day : today}
        dailies={dailies ?? new Map()}
        onPick={(daily) => onStart({ options: { daily, language } })}
      />
      {fields.settings.length > 0 && (
        <>
          <SettingFields {...fields} />
          <small>{text.fixed()}</small>
        </>
      )}
    </div>
  );
}
