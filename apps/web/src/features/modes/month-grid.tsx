import type { Day, Summary } from "@wordie/core";
import { spellDay } from "@wordie/messages";
import { siteModesText } from "@wordie/messages/site";
import { monthOf, movedDay } from "@wordie/play/stats";
import { useState } from "react";
import { t } from "../../platform/translator.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import styles from "./month-grid.module.css";

interface MonthGridProps {
  today: Day;
  /** A day of the month to open at. */
  from: Day;
  dailies: ReadonlyMap<Day, Summary>;
  onPick(day: Day): void;
}

export function MonthGrid({ today, from, dailies, onPick }: MonthGridProps) {
  const [within, setWithin] = useState(from);
  const { first, weeks, hasEarlier, hasLater } = monthOf(within, today, dailies);
  const turn = (months: number) => () => setWithin(movedDay(first, { months }, today));
  return (
    <div className={styles.calendar}>
      <div className={styles.month}>
        <Button
          variant="quiet"
          aria-label={siteModesText(t).daily.previous()}
          disabled={!hasEarlier}
          onClick={turn(-1)}
        >
          <Icon name="back" />
        </Button>
        <h3 aria-live="polite">{spellDay(t, first, { month: "long", year: "numeric" })}</h3>
        <Button
          variant="quiet"
          aria-label={siteModesText(t).daily.following()}
          disabled={!hasLater}
          onClick={turn(1)}
        >
          <Icon name="forward" />
        </Button>
      </div>
      <div className={styles.days}>
        {/* The second week of a month is always whole. */}
        {weeks[1]?.map((cell) => (
          <small key={cell?.day} aria-hidden>
            {cell && spellDay(t, cell.day, { weekday: "short" })}
          </small>
        ))}
        {weeks.flat().map((cell, place) => {
          if (!cell) return null;
          const { day, date, status, playable } = cell;
          const name = spellDay(t, day);
          return (
            <button
              type="button"
              key={day}
              aria-label={
                status
                  ? siteModesText(t).daily.day({
                      day: name,
                      result: siteModesText(t).daily.results[status](),
                    })
                  : name
              }
              aria-current={day === today ? "date" : undefined}
              data-status={status}
              disabled={!playable}
              style={{ gridColumn: (place % 7) + 1 }}
              onClick={() => onPick(day)}
            >
              {date}
            </button>
          );
        })}
      </div>
      <p className={styles.legend} aria-hidden>
        {Object.entries(siteModesText(t).daily.results).map(([status, result]) => (
          <small key={status}>
            <i data-status={status} />
            {result()}
          </small>
        ))}
      </p>
    </div>
  );
}
