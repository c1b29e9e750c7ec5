import { addDays, type Day, dailyNumber } from "../days.ts";
import type { GameName } from "../presets.ts";
import { byLastMove, countedGames, MODES, type Mode, type Summary } from "./summary.ts";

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
  /** Consecutive days whose daily was begun on the day and won. */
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
const NO_STREAK: readonly Mode[] = ["word", "challenge", "past-daily"];

function winsInARow(games: readonly Summary[]): Streak {
  const streak = { current: 0, best: 0 };
  for (const { mode, status } of games) {
    if (NO_STREAK.includes(mode)) continue;
    streak.current = status === "won" ? streak.current + 1 : 0;
    streak.best = Math.max(streak.best, streak.current);
  }
  return streak;
}

function dayStreak(games: readonly Summary[], today: Day): Streak {
  const dailies = games.filter(({ mode }) => mode === "daily");
  dailies.sort((a, b) => dailyNumber(a.day) - dailyNumber(b.day));
  let [run, best, last] = [0, 0, ""];
  for (const { day, status } of dailies) {
    run = status === "won" ? (addDays(day, -1) === last ? run : 0) + 1 : 0;
    best = Math.max(best, run);
    last = day;
  }
  // Today's daily may still be to come.
  return { current: last >= addDays(today, -1) ? run : 0, best };
}

function tally(games: readonly Summary[], today: Day): Tally {
  const wins = games.filter(({ status }) => status === "won");
  const spread: Tally["spread"] = {};
  for (const { turns } of wins) spread[turns] = (spread[turns] ?? 0) + 1;
  return {
    played: games.length,
    won: wins.length,
    winsInARow: winsInARow(games),
    dayStreak: dayStreak(games, today),
    spread,
  };
}

export function statistics(summaries: readonly Summary[], game: GameName, today: Day): Statistics {
  const all = summaries.filter((summary) => summary.game === game).sort(byLastMove);
  const finished = all.filter(({ status }) => status !== "playing");
  const counted = [...countedGames(finished).values()].sort(byLastMove);
  const modes: Statistics["modes"] = {};
  for (const mode of MODES) {
    const games = counted.filter((summary) => summary.mode === mode);
    if (games.length > 0) modes[mode] = tally(games, today);
  }
  return {
    ...tally(counted, today),
    modes,
    history: finished.toReversed(),
    unfinished: all.filter(({ status }) => status === "playing").reverse(),
  };
}
