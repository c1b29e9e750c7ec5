import {
  type Day,
  type GameName,
  type Mode,
  type Statistics,
  type Summary,
  statistics,
  type Tally,
} from "@wordie/core";
import { averageOf, countedGames, puzzleIn } from "@wordie/core/records";
import { kindOf } from "@wordie/core/rules";
import type { Translator } from "@wordie/messages";

/** A game in a list. An unfinished one has no secrets. */
export interface ListedGame extends Summary {
  /** False where another game of its puzzle was finished first. If unfinished, it is a leftover. */
  counts: boolean;
}

export interface Bar {
  label: string;
  wins: number;
  /** Its length, from 0 to 1. */
  share: number;
}

export interface Figures extends Statistics {
  history: ListedGame[];
  unfinished: ListedGame[];
  /** Guesses in a won game; in Hangman, wrong ones. Null without a win. */
  average: number | null;
  /** The spread as a chart. Empty without a win. */
  bars: Bar[];
}

const FEWEST_BARS_TO = 5;
const MOST_BARS = 12;

/** A bar for each number of turns. The long tail of a game without a limit shares the last. */
export function barsOf(t: Translator, { spread }: Pick<Tally, "spread">, game: GameName): Bar[] {
  const taken = Object.keys(spread).map(Number);
  if (taken.length === 0) return [];
  // A word takes a guess to find, but its letters can be found without a miss.
  const first = Number(kindOf({ game }).guessesWords);
  const longest = Math.max(FEWEST_BARS_TO, ...taken);
  const last = Math.min(longest, first + MOST_BARS - 1);
  const counts = Array.from({ length: last - first + 1 }, (_, i) =>
    taken
      .filter((turns) => Math.min(turns, last) === first + i)
      .reduce((sum, turns) => sum + (spread[turns] ?? 0), 0),
  );
  return counts.map((wins, i) => {
    const turns = first + i;
    const label = turns === last && longest > last ? t.records.andMore({ turns }) : String(turns);
    return { label, wins, share: wins / Math.max(...counts) };
  });
}

/** What one game's statistics show, or those of one of its modes, with one language's day streak. */
export function figuresOf(
  t: Translator,
  summaries: readonly Summary[],
  game: GameName,
  today: Day,
  mode?: Mode,
  language?: string,
): Figures {
  const all = statistics(summaries, game, today, language);
  const counted = countedGames(all.history);
  const entriesOf = (games: Summary[]) =>
    games
      .filter((summary) => !mode || summary.mode === mode)
      .map((summary) => ({
        ...summary,
        ...(summary.status === "playing" && { secrets: [], written: undefined }),
        counts: (counted.get(puzzleIn(summary)) ?? summary) === summary,
      }));
  const tally = mode ? (all.modes[mode] ?? statistics([], game, today)) : all;
  return {
    ...tally,
    modes: mode ? (all.modes[mode] ? { [mode]: tally } : {}) : all.modes,
    history: entriesOf(all.history),
    unfinished: entriesOf(all.unfinished),
    average: averageOf(tally.spread),
    bars: barsOf(t, tally, game),
  };
}
