/** The released functions that differ from core's own: they speak English, and take no alphabet. */
import { coded, worded } from "./coded.ts";
import type { Day } from "./days.ts";
import type { Game, Lexicon, Refusal } from "./game.ts";
import type { Refused } from "./games/kind.ts";
import { attempt } from "./play.ts";
import type { GameName } from "./presets.ts";
import { readExport, writeExport } from "./records/file.ts";
import { betterCopy } from "./records/merge.ts";
import { openGame } from "./records/record.ts";
import { byStart } from "./records/summary.ts";
import { type Options, type RawOptions, readOptions } from "./setup/options.ts";
import { arrange, type Setup } from "./setup/set-up.ts";

export type Played = { ok: true; game: Game } | ({ ok: false } & Refusal);

/** As released, a letter that a hint ruled out is said to have been guessed. */
export function refusalOf({ reason, why }: Refused): Refusal {
  return { reason, message: worded(why.code === "ruledOut" ? coded("alreadyGuessed") : why) };
}

/** Plays a word, or a letter in Hangman. Case and surrounding spaces don't matter. */
export function play(game: Game, input: string, lexicon: Lexicon, now: Date): Played {
  const played = attempt(game, input, lexicon, now);
  return played.ok ? played : { ok: false, ...refusalOf(played) };
}

/** Checks each value by itself, and ignores names that are not options. */
export function parseOptions(raw: RawOptions): Options {
  return readOptions(raw);
}

/**
 * Checks a player's options together and fills in the rest. Options that clash are refused;
 * saved preferences that don't fit are left out. A challenge names its own game.
 */
export function setUp(
  game: GameName,
  raw: RawOptions,
  today: Day,
  preferences: RawOptions = {},
): Setup {
  return arrange(game, raw, { today, preferences });
}

/** A stored value as a game, or why it cannot be opened. Such a value must not be overwritten. */
export type ReadGame =
  { ok: true; game: Game } | { ok: false; reason: "damaged" | "newer"; message: string };

export function readGame(value: unknown): ReadGame {
  const read = openGame(value);
  return read.ok ? read : { ok: false, reason: read.reason, message: worded(read.why) };
}

export interface Records {
  games: Game[];
  /** What could not be read, in sentences. Empty for a sound file. */
  problems: string[];
}

/** Reads the games of an exported file, or one stored game, keeping all that can be read. */
export function readRecords(text: string): Records {
  const { games, problems } = readExport(text);
  return { games, problems: problems.map((problem) => worded(problem)) };
}

/** The file that both apps export: JSON with a game on each line, so that damage stays local. */
export function writeRecords(games: Iterable<Game>): string {
  return writeExport(games);
}

/** A union by id, oldest first, with the better of two copies. Order and repetition don't matter. */
export function mergeGames(...collections: Iterable<Game>[]): Game[] {
  const byId = new Map<string, Game>();
  for (const game of collections.flatMap((collection) => [...collection])) {
    const other = byId.get(game.id);
    byId.set(game.id, other ? betterCopy(other, game) : game);
  }
  return [...byId.values()].sort(byStart);
}
