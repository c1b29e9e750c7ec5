/** A calendar day as `YYYY-MM-DD`. It has no time zone, and sorts as text. */
export type Day = string;

export const FIRST_DAILY: Day = "2026-01-01";
/** The day of the Times' puzzle number 0. */
export const FIRST_WORDLE: Day = "2021-06-19";
const DAY_MS = 86_400_000;

/** A day is parsed as UTC, where every day is 24 hours long, so clock changes cannot shift it. */
function shifted(day: Day, days: number): Date {
  return new Date(Date.parse(day) + days * DAY_MS);
}

/** The day that the device's own calendar shows. */
export function localDay(now: Date): Day {
  const utc = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return utc.toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && shifted(text, 0).toJSON()?.slice(0, 10) === text;
}

export function addDays(day: Day, days: number): Day {
  return shifted(day, days).toISOString().slice(0, 10);
}

/** Number 1 is 1 January 2026. */
export function dailyNumber(day: Day): number {
  return (Date.parse(day) - Date.parse(FIRST_DAILY)) / DAY_MS + 1;
}

/** When the next local day begins. */
export function nextDailyAt(now: Date): Date {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
}
