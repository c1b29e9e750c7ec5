/** Wordle's days, as YYYY-MM-DD, and how many of them a list of answers is known to cover. */

const DAY = 86_400_000;
const FIRST_WORDLE = "2021-06-19";
/** About a tenth of answers are repeats, so fewer days running could be on a page by chance. */
const DAYS_TO_JOIN_PAGE = 7;

export type AnswersByDay = Readonly<Record<string, string>>;

const utcDay = (time: number) => new Date(time).toISOString().slice(0, 10);

const shiftDay = (day: string, days: number) => utcDay(Date.parse(day) + days * DAY);

export function isWordleDay(text: string): boolean {
  return text >= FIRST_WORDLE && !Number.isNaN(Date.parse(text)) && shiftDay(text, 0) === text;
}

/** The last day that is over everywhere. UTC-12 ends it last, 36 hours after UTC begins it. */
export function lastDayOver(now: number): string {
  return utcDay(now - 1.5 * DAY);
}

/** The days that are over everywhere and have no answer yet, the latest first. */
export function missingDays(days: AnswersByDay): string[] {
  const missing: string[] = [];
  for (let day = lastDayOver(Date.now()); day >= FIRST_WORDLE; day = shiftDay(day, -1)) {
    if (!days[day]) missing.push(day);
  }
  return missing;
}

/**
 * The last day up to which no day is missing. A page gives no dates, but it covers at least a day
 * for each of its words, and as far as any run of dated answers that it all has. Dated answers that
 * follow without a gap go on from there.
 */
export function reachOf(page: ReadonlySet<string>, readAt: number, days: AnswersByDay): string {
  const counted = Date.parse(FIRST_WORDLE) + (page.size - 1) * DAY;
  let reach = utcDay(Math.min(counted, Date.parse(lastDayOver(readAt))));
  let run = 0;
  let previous = "";
  for (const day of Object.keys(days).sort()) {
    if (shiftDay(day, -1) !== previous) run = 0;
    run = page.has(days[day] ?? "") ? run + 1 : 0;
    if (day > reach && (run >= DAYS_TO_JOIN_PAGE || day === shiftDay(reach, 1))) reach = day;
    previous = day;
  }
  return reach;
}
