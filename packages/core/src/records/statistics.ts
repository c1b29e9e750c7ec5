import { type Day, dailyNumber } from "../days.ts";
import type { GameName } from "../rules/options.ts";
import {
  byLastMove,
  byText,
  countedGames,
  isIn,
  MODES,
  type Mode,
  type Summary,
} from "./summary.ts";

export interface Streak {
  current: number;
  best: number;
}

export interface Tally {
  /** Finished games. */
  played: number;
  won: number;
  /** Only a loss or giving up ends it. */
  winsInARow: Streak;
  /** Consecutive days whose daily was begun on the day and won. Each language has its own. */
  dayStreak: Streak;
  /** Wins by the number of guesses they took; in Hangman, of wrong guesses. */
  spread: Record<number, number>;
}

export interface Statistics extends Tally {
  /** The modes that have been played. */
  modes: Partial<Record<Mode, Tally>>;
  /** Every finished game, the latest first. */
  history: Summary[];
  /** The games that can be resumed, the latest first. */
  unfinished: Summary[];
}

/** The player knew the word, or could have. */
const NO_STREAK: readonly Mode[] = ["word", "challenge", "room", "past-daily"];

function winsInARow(games: readonly Summary[]): Streak {
  const streak = { current: 0, best: 0 };
  for (const { mode, status } of games) {
    if (NO_STREAK.includes(mode)) continue;
    streak.current = status === "won" ? streak.current + 1 : 0;
    streak.best = Math.max(streak.best, streak.current);
  }
  return streak;
}

/** Consecutive days with a win, among games in order of day. It may carry on an earlier streak. */
export function streakOfDays(
  games: readonly { day: Day; won: boolean }[],
  today: Day,
  carried = { day: "", current: 0, best: 0 },
): Streak {
  let { day: last, current: run, best } = carried;
  const wonOn = new Set(games.filter(({ won }) => won).map(({ day }) => day));
  for (const day of new Set(games.map((game) => game.day))) {
    run = wonOn.has(day) ? (dailyNumber(day) - dailyNumber(last) === 1 ? run : 0) + 1 : 0;
    best = Math.max(best, run);
    last = day;
  }
  // Today's game may still be to come.
  return { current: dailyNumber(today) - dailyNumber(last) <= 1 ? run : 0, best };
}

function dayStreak(games: readonly Summary[], today: Day): Streak {
  const dailies = games
    .filter(({ mode }) => mode === "daily")
    .map(({ day, status }) => ({ day, won: status === "won" }));
  return streakOfDays(
    dailies.sort((a, b) => byText(a.day, b.day)),
    today,
  );
}

/** The mean of a spread. Null without a win. */
export function averageOf(spread: Tally["spread"]): number | null {
  let [games, total] = [0, 0];
  for (const [turns, wins] of Object.entries(spread)) {
    games += wins;
    total += wins * Number(turns);
  }
  return games > 0 ? total / games : null;
}

function tally(games: readonly Summary[], today: Day, language: string): Tally {
  const wins = games.filter(({ status }) => status === "won");
  const spread: Tally["spread"] = {};
  for (const { turns } of wins) spread[turns] = (spread[turns] ?? 0) + 1;
  return {
    played: games.length,
    won: wins.length,
    winsInARow: winsInARow(games),
    dayStreak: dayStreak(
      games.filter((game) => isIn(language, game)),
      today,
    ),
    spread,
  };
}

/** Games of every language count, but the day streak is that of one. */
export function statistics(
  summaries: readonly Summary[],
  game: GameName,
  today: Day,
  language = "en",
): Statistics {
  const all = summaries.filter((summary) => summary.game === game).sort(byLastMove);
  const finished = all.filter(({ status }) => status !== "playing");
  const counted = [...countedGames(finished).values()].sort(byLastMove);
  const modes: Statistics["modes"] = {};
  for (const mode of MODES) {
    const games = counted.filter((summary) => summary.mode === mode);
    if (games.length > 0) modes[mode] = tally(games, today, language);
  }
  return {
    ...tally(counted, today, language),
    modes,
    history: finished.toReversed(),
    unfinished: all.filter(({ status }) => status === "playing").reverse(),
  };
}
