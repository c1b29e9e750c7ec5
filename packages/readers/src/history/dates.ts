/** The days of the dates that chats and sheets write. */
import { addDays, type Day, isDay, localDay } from "@wordie/core";

const YEAR_FIRST = /(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;
const SPELT = /\d\d?[ -]\p{L}{3,9}\.?,?[ -]20\d\d|\p{L}{3,9}\.? \d\d?,? 20\d\d/u;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
/** Spreadsheets count days from here. */
const SERIAL_ZERO = "1899-12-30";
const YESTERDAY = /^(?:yesterday|ayer|hier|gestern|ontem)\b/i;
const TODAY = /^(?:today|hoy|aujourd|heute|hoje|\d\d?:\d\d(?: ?[AP]M)?$)/i;

function dayOf(year = "", month = "", date = ""): Day | undefined {
  const day = `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  return isDay(day) ? day : undefined;
}

/** Whether these dates put the day before the month. Nothing if none of them shows it. */
export function isDayFirst(dates: readonly string[]): boolean | undefined {
  for (const date of dates) {
    const [, first, mark, second] = (!YEAR_FIRST.test(date) && YEAR_LAST.exec(date)) || [];
    if (Number(second) > 12) return false;
    if (Number(first) > 12 || mark === ".") return true;
  }
  return undefined;
}

/** The day as it is written, in whatever time zone. `today` is the day on which it was copied. */
export function dayIn(date: string, dayFirst: boolean, today?: Day): Day | undefined {
  const iso = YEAR_FIRST.exec(date);
  if (iso) return dayOf(iso[1], iso[2], iso[3]);
  const [, first, , second, year] = YEAR_LAST.exec(date) ?? [];
  if (year) return dayFirst ? dayOf(year, second, first) : dayOf(year, first, second);
  const spelt = SPELT.exec(date)?.[0].toLowerCase();
  if (spelt) {
    const month = MONTHS.findIndex((name) => spelt.includes(name)) + 1;
    return dayOf(spelt.slice(-4), String(month), /\d+/.exec(spelt)?.[0]);
  }
  if (/^[45]\d{4}(?:\.\d+)?$/.test(date)) return addDays(SERIAL_ZERO, Number.parseInt(date, 10));
  if (/^1\d{9}(?:\d{3})?$/.test(date)) return localDay(new Date(Number(date.padEnd(13, "0"))));
  if (YESTERDAY.test(date)) return today && addDays(today, -1);
  return TODAY.test(date) ? today : undefined;
}
