import { type Day, dailyNumber, FIRST_DAILY, type Summary, setUp } from "@wordie/core";
import { useEffect, useState } from "react";
import { loadDailies } from "../store/index.ts";
import { Button } from "../ui/button.tsx";
import { Countdown, useToday } from "../ui/clock.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./modes.module.css";
import { MonthGrid } from "./month-grid.tsx";
import { Difficulty, NumberField, useOptions } from "./option-fields.tsx";
import type { TabProps } from "./tab-props.ts";

const INVITATIONS = { playing: "Go on with", won: "See", lost: "See" };

export function Dailies({ name, onStart }: TabProps) {
  const today = useToday();
  const options = useOptions(name);
  const [dailies, setDailies] = useState<ReadonlyMap<Day, Summary>>(new Map());
  useEffect(() => void loadDailies(name).then(setDailies), [name]);
  if (today < FIRST_DAILY) {
    return <Notice>{`The first daily is on ${FIRST_DAILY}. Is this device's date right?`}</Notice>;
  }
  const status = dailies.get(today)?.status;
  const { rules } = setUp(name, {}, today);
  return (
    <div className={styles.panel}>
      <div className={styles.today}>
        <Button variant="primary" onClick={() => onStart({ daily: true })}>
          {`${status ? INVITATIONS[status] : "Play"} today’s daily, #${dailyNumber(today)}`}
        </Button>
        <small>
          The next is in <Countdown />
        </small>
      </div>
      <MonthGrid today={today} dailies={dailies} onPick={(daily) => onStart({ daily })} />
      {rules.game !== "hangman" && (
        <>
          <Difficulty {...options} />
          <NumberField
            name="turns"
            label="Turns"
            usual={`Usual (${rules.turns ?? "∞"})`}
            {...options}
          />
          <small>A daily keeps the options that it had at its first move.</small>
        </>
      )}
    </div>
  );
}
