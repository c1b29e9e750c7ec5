import { type Day, FIRST_DAILY, type Summary } from "@wordie/core";
import { useState } from "react";
import { spellDay } from "../site/spell-day.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { upTo } from "../ui/up-to.ts";
import styles from "./month-grid.module.css";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const RESULTS = { won: "won", lost: "lost", playing: "unfinished" };

/** A day of the month that is `months` from `from`. In UTC no clock change can move it. */
function dayOf(from: Day, months: number, date: number): Day {
  const start = new Date(from);
  const day = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months, date));
  return day.toISOString().slice(0, 10);
}

interface MonthGridProps {
  today: Day;
  dailies: ReadonlyMap<Day, Summary>;
  onPick(day: Day): void;
}

export function MonthGrid({ today, dailies, onPick }: MonthGridProps) {
  const [months, setMonths] = useState(0);
  const first = dayOf(today, months, 1);
  const last = dayOf(today, months + 1, 0);
  const days = upTo(Number(last.slice(8))).map((i) => dayOf(first, 0, i + 1));
  const column = new Date(first).getUTCDay() || 7;
  return (
    <div className={styles.calendar}>
      <div className={styles.month}>
        <Button
          variant="quiet"
          aria-label="Previous month"
          disabled={first <= FIRST_DAILY}
          onClick={() => setMonths(months - 1)}
        >
          <Icon name="back" />
        </Button>
        <h3 aria-live="polite">{spellDay(first, { month: "long", year: "numeric" })}</h3>
        <Button
          variant="quiet"
          aria-label="Next month"
          disabled={last >= today}
          onClick={() => setMonths(months + 1)}
        >
          <Icon name="forward" />
        </Button>
      </div>
      <div className={styles.days}>
        {WEEKDAYS.map((weekday) => (
          <small key={weekday} aria-hidden>
            {weekday}
          </small>
        ))}
        {days.map((day, i) => {
          const status = dailies.get(day)?.status;
          return (
            <button
              type="button"
              key={day}
              aria-label={spellDay(day) + (status ? `, ${RESULTS[status]}` : "")}
              aria-current={day === today ? "date" : undefined}
              data-status={status}
              disabled={day > today}
              style={i === 0 ? { gridColumn: column } : undefined}
              onClick={() => onPick(day)}
            >
              {i + 1}
            </button>
          );
        })}
      </div>
      <p className={styles.legend} aria-hidden>
        {Object.entries(RESULTS).map(([status, result]) => (
          <small key={status}>
            <i data-status={status} />
            {result}
          </small>
        ))}
      </p>
    </div>
  );
}
