import { dailyNumber, FIRST_DAILY } from "@wordie/core";
import { languageCodeOf } from "@wordie/core/rules";
import { platform } from "../../platform/platform.ts";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Countdown, useToday } from "../../ui/clock.tsx";
import { Inlay } from "../../ui/inlay.tsx";
import styles from "../../ui/mode-tab.module.css";
import type { TabProps } from "../../ui/mode-tab.ts";
import { Notice } from "../../ui/notice.tsx";
import { SettingFields } from "../../ui/setting-fields.tsx";
import { spellDay } from "../../ui/spell-day.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { MonthGrid } from "./month-grid.tsx";
import { useMenu } from "./use-menu.ts";

export function Dailies({ name, game, onStart }: TabProps) {
  const today = useToday();
  const { fields } = useMenu(name, "daily");
  const language = languageCodeOf(game?.rules ?? {});
  const dailies = useLoaded(name, () => platform.archive.dailies(name, language));
  if (today < FIRST_DAILY)
    return <Notice>{t.siteModes.daily.tooEarly({ day: spellDay(t, FIRST_DAILY) })}</Notice>;
  return (
    <div className={styles.panel}>
      <div className={styles.today}>
        <Button variant="primary" onClick={() => onStart({ options: { daily: true, language } })}>
          {t.siteModes.daily.today({
            status: dailies?.get(today)?.status ?? "",
            number: dailyNumber(today),
          })}
        </Button>
        <small>
          <Inlay message={(time) => t.siteModes.daily.next({ time })}>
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
          <small>{t.siteModes.daily.fixed()}</small>
        </>
      )}
    </div>
  );
}
