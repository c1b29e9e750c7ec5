import { addDays, type Day, FIRST_DAILY, type Status, type Summary } from "@wordie/core";

export interface CalendarDay {
  day: Day;
  /** From 1. */
  date: number;
  /** How its daily went, if it was begun. */
  status: Status | undefined;
  /** Whether its daily is out. */
  playable: boolean;
}

export interface Month {
  first: Day;
  /** Monday first, with null for the days of other months. */
  weeks: (CalendarDay | null)[][];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** Days are counted in UTC, where none is 23 hours long. Date 0 is the last of the month before. */
function dayAt(from: Day, months: number, date: number): Day {
  const start = new Date(from);
  const day = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months, date));
  return day.toISOString().slice(0, 10);
}

const dateOf = (day: Day) => Number(day.slice(8));

/** The month that holds a day, with how each of its dailies went. */
export function monthOf(within: Day, today: Day, dailies: ReadonlyMap<Day, Summary>): Month {
  const [first, last] = [dayAt(within, 0, 1), dayAt(within, 1, 0)];
  const lead = (new Date(first).getUTCDay() + 6) % 7;
  function cell(date: number): CalendarDay | null {
    if (date < 1 || date > dateOf(last)) return null;
    const day = dayAt(first, 0, date);
    return {
      day,
      date,
      status: dailies.get(day)?.status,
      playable: day >= FIRST_DAILY && day <= today,
    };
  }
  const weeks = Array.from({ length: Math.ceil((lead + dateOf(last)) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_day, column) => cell(week * 7 + column + 1 - lead)),
  );
  return { first, weeks, hasEarlier: first > FIRST_DAILY, hasLater: last < today };
}

/** The day so many months and days on, or the nearest to it that has a daily. */
export function movedDay(day: Day, by: { days?: number; months?: number }, today: Day): Day {
  const { days = 0, months = 0 } = by;
  const date = Math.min(dateOf(day), dateOf(dayAt(day, months + 1, 0)));
  // The middle one of the three.
  return [FIRST_DAILY, addDays(dayAt(day, months, date), days), today].sort()[1] as Day;
}
