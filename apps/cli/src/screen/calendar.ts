import {
  type Day,
  dailiesOf,
  dailyNumber,
  FIRST_DAILY,
  type GameName,
  localDay,
  type Mark,
  type Status,
} from "@wordie/core";
import { TITLES } from "@wordie/core/wording";
import type { Palette } from "../output/palette.ts";
import { centred, type Offer, offerLines } from "./frame.ts";
import { nameOf } from "./keys.ts";
import { BACK, type Stage } from "./stage.ts";

const MONTHS =
  "January February March April May June July August September October November December";
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const OFFERS: Offer[] = [
  ["Arrows", "day"],
  ["PgUp PgDn", "month"],
  ["Enter", "play"],
  ["Esc", "back"],
];
const LOOKS: Record<Status, readonly [Mark, sign: string, name: string]> = {
  won: ["G", "✓", "won"],
  playing: ["Y", "…", "unfinished"],
  lost: ["B", "×", "lost"],
};

/** Days are counted in UTC, where none is 23 hours long. */
function dayAt(year: number, month: number, date: number): Day {
  return new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
}

function partsOf(day: Day): [year: number, month: number, date: number] {
  const date = new Date(day);
  return [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
}

function daysIn(year: number, month: number): number {
  return partsOf(dayAt(year, month + 1, 0))[2];
}

function moved(day: Day, key: string): Day {
  const [year, month, date] = partsOf(day);
  const to = month + ({ pageup: -1, pagedown: 1 }[key] ?? 0);
  const days = { left: -1, right: 1, up: -7, down: 7 }[key] ?? 0;
  return dayAt(year, to, Math.min(date, daysIn(year, to)) + days);
}

function weeksOf(chosen: Day, cell: (day: Day) => string): string[] {
  const [year, month] = partsOf(chosen);
  const lead = (new Date(dayAt(year, month, 1)).getUTCDay() + 6) % 7;
  const week = (_: unknown, row: number) =>
    WEEKDAYS.map((_name, column) => {
      const date = row * 7 + column + 1 - lead;
      return date < 1 || date > daysIn(year, month) ? "     " : cell(dayAt(year, month, date));
    }).join("");
  return Array.from({ length: 6 }, week);
}

function legend(palette: Palette): string {
  const entries = Object.values(LOOKS);
  return entries.map(([mark, sign, name]) => `${palette.mark[mark](sign)} ${name}`).join("   ");
}

/** A month of dailies with how each went. Gives the day chosen, if any. */
export async function chooseDay(game: GameName, stage: Stage): Promise<Day | undefined> {
  const { terminal, table, palette } = stage;
  const dailies = dailiesOf(table.records.catalog().summaries, game);
  const today = localDay(new Date());
  let chosen = today;

  function cell(day: Day): string {
    const date = String(partsOf(day)[2]).padStart(2);
    const status = dailies.get(day)?.status;
    const [mark, sign = " "] = status ? LOOKS[status] : [];
    const text = mark ? palette.mark[mark](date + sign) : date + sign;
    if (day === chosen)
      return `${palette.bold("‹")}${mark ? text : palette.inverse(text)}${palette.bold("›")}`;
    return ` ${day > today ? palette.dim(text) : text} `;
  }

  terminal.show((size) => {
    const [year, month] = partsOf(chosen);
    const lines = [
      palette.bold(`${MONTHS.split(" ")[month]} ${year}`),
      "",
      palette.dim(WEEKDAYS.map((name) => ` ${name}  `).join("")),
      ...weeksOf(chosen, cell),
      `${TITLES[game]} #${dailyNumber(chosen)}, ${chosen}`,
      legend(palette),
      "",
      ...offerLines(OFFERS, size, palette),
    ];
    return centred(lines, size);
  });
  for (;;) {
    const name = nameOf(await terminal.key());
    if (name === "enter") return chosen;
    if (BACK.includes(name)) return undefined;
    const day = moved(chosen, name);
    // The middle one of the three is the nearest day that has a daily.
    chosen = [FIRST_DAILY, day, today].sort()[1] as Day;
  }
}
