/** What the Times' game keeps in a browser. It is not documented, and its wrapping has changed. */

import { type Day, FIRST_WORDLE, isDay, localDay, parseJson } from "@wordie/core";
import { dayOfWordle } from "@wordie/core/results";
import { importsText } from "@wordie/messages";
import * as v from "valibot";
import { ReadingError } from "../error.ts";
import { checkLimit, MEGABYTE } from "./limits.ts";

export interface TimesTotals {
  /** The last day that they count, if they tell it. */
  day?: Day;
  played: number;
  won: number;
  spread: number[];
  streak: { current: number; best: number };
  /** They are an account's, which took over what its browser had counted. */
  ofAccount?: true;
}

export interface TimesGame {
  day: Day;
  won: boolean;
  hard: boolean;
  guesses: string[];
  /** Only the game's first years stored the answer to a lost game. */
  secret?: string;
  /** It was played from the archive, after its day. */
  archive?: true;
}

export interface Times {
  totals: TimesTotals[];
  games: TimesGame[];
  /** Totals that do not add up, and finished games without a day or without their words. */
  damaged: number;
}

const TURNS = 6;
const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const count = upTo(100_000);
const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);
const word = v.pipe(v.string(), v.toLowerCase(), v.regex(/^[a-z]{5}$/));
const printDate = maybe(
  v.pipe(
    v.string(),
    v.check((day) => isDay(day) && day >= FIRST_WORDLE),
  ),
);
const offset = maybe(v.pipe(count, v.transform(dayOfWordle)));
/** In seconds or in milliseconds, by the year in which it was written. */
const instant = maybe(
  v.pipe(
    upTo(1e13),
    v.minValue(1.6e9),
    v.transform((time) => localDay(new Date(time < 1e11 ? time * 1000 : time))),
  ),
);

const statistics = v.object({
  gamesPlayed: count,
  gamesWon: count,
  guesses: v.record(v.string(), count),
  currentStreak: count,
  maxStreak: count,
  lastCompletedPrintDate: printDate,
  lastWonDayOffset: offset,
  timestamp: instant,
});

function totalsIn(value: object): TimesTotals | undefined {
  const { success, output } = v.safeParse(statistics, value);
  if (!success) return undefined;
  const { gamesPlayed: played, gamesWon: won, currentStreak: current, maxStreak } = output;
  const spread = Array.from({ length: TURNS }, (_, i) => output.guesses[i + 1] ?? 0);
  if (
    Math.max(
      won,
      spread.reduce((a, b) => a + b),
    ) > played
  )
    return undefined;
  // Without a streak, games were lost or missed after the last win.
  const lastWon = output.lastWonDayOffset === FIRST_WORDLE ? undefined : output.lastWonDayOffset;
  const written = output.timestamp && [output.timestamp, lastWon ?? ""].sort()[1];
  const day = output.lastCompletedPrintDate ?? ((current > 0 && lastWon) || written);
  const streak = { current, best: Math.max(current, maxStreak) };
  return { ...(day && { day }), played, won, spread, streak };
}

const state = v.object({
  boardState: v.pipe(v.array(v.union([word, v.literal("")])), v.maxLength(TURNS)),
  hardMode: maybe(v.boolean()),
  isPlayingArchive: maybe(v.boolean()),
  solution: maybe(word),
  dayOffset: offset,
  lastCompletedTs: instant,
});

function gameIn(value: object, won: boolean, printed?: Day): TimesGame | undefined {
  const { success, output } = v.safeParse(state, value);
  if (!success) return undefined;
  const guesses = output.boardState.filter(Boolean);
  const day = printed ?? output.dayOffset ?? output.lastCompletedTs;
  const secret = won ? guesses.at(-1) : output.solution;
  const isSound = won
    ? guesses.length > 0 && guesses.indexOf(secret ?? "") === guesses.length - 1
    : guesses.length === TURNS && !guesses.includes(secret ?? "");
  if (!day || !isSound) return undefined;
  const { hardMode: hard = false, isPlayingArchive: archive } = output;
  return { day, won, hard, guesses, ...(secret && { secret }), ...(archive && { archive }) };
}

const DEEPEST = 12;
const TELLTALE = /"(?:gamesPlayed|boardState)\\*"\s*:/;
/** A chat may quote statistics, and is still a chat. */
const SHARED = /wordle\W{0,4}\d.{0,12}\/6/i;

/** Looks everywhere, since storage holds JSON as strings, under keys that have the player's id. */
function search(value: unknown, found: Times, depth = 0, printed?: Day): void {
  if (depth > DEEPEST) return;
  if (typeof value === "string" && TELLTALE.test(value)) search(parseJson(value), found, depth + 1);
  if (typeof value !== "object" || value === null) return;
  const fields = value as Record<string, unknown>;
  const day = v.parse(printDate, fields.printDate ?? fields.print_date) ?? printed;
  const status = fields.status ?? fields.gameStatus;
  if ("boardState" in fields && (status === "WIN" || status === "FAIL")) {
    const game = gameIn(fields, status === "WIN", day);
    if (game) found.games.push(game);
    else found.damaged++;
  }
  // An account's statistics have the counts and the streaks apart.
  const { totalStats, calculatedStats, ...rest } = fields;
  const figures = totalStats ? { ...Object(totalStats), ...Object(calculatedStats) } : fields;
  if ("gamesPlayed" in figures && "guesses" in figures) {
    const totals = totalsIn(figures);
    if (!totals) found.damaged++;
    else if (totals.played > 0)
      found.totals.push(totalStats ? { ...totals, ofAccount: true } : totals);
  }
  for (const inner of Object.values(rest)) search(inner, found, depth + 1, day);
}

/** The totals and finished games in any of the Times' stored JSON. Nothing, for any other text. */
export function readTimes(text: string): Times | undefined {
  if (!TELLTALE.test(text) || SHARED.test(text)) return undefined;
  checkLimit("timesMegabytes", text.length / MEGABYTE);
  // A console shows a string in single quotes, and a chat puts code in a fence.
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
  const value = parseJson(text) ?? parseJson(text.slice(text.search(/[[{]/), end));
  if (value === undefined) throw new ReadingError("bad-history", importsText.coded("timesCut"));
  const found: Times = { totals: [], games: [], damaged: 0 };
  search(value, found);
  return found;
}
