import type { Game } from "@wordie/core";
import { terminalOpenersText as text } from "@wordie/messages";
import { coachScore, everyDeal, scoreGames } from "@wordie/play/openers";
import type { GameFlags } from "../commands/flags.ts";
import type { Venue } from "../game/venue.ts";
import type { Input } from "../lines/input.ts";
import { playAsJson } from "../lines/json.ts";
import { wrongUsage } from "../output/error.ts";
import { printJson } from "../output/print.ts";
import { working } from "./threads.ts";

const SOURCES = ["word", "seed", "daily", "challenge", "resume"] as const;

export function checkEvery(flags: GameFlags): void {
  if (!flags.json) throw wrongUsage(text.errors.everyNeedsJson());
  const flag = SOURCES.find((name) => flags[name] !== undefined);
  if (flag) throw wrongUsage(text.errors.everyWith({ flag }));
}

/** Plays every secret of the list that the game on the table was dealt from, and sums them up. */
export async function playEvery(venue: Venue, input: Input, flags: GameFlags): Promise<void> {
  const { table, shelf } = venue;
  const first = table.sitting?.game as Game;
  if (first.secrets.length > 1) throw wrongUsage(text.errors.everyWith({ flag: "boards" }));
  if (first.rules.evil) throw wrongUsage(text.errors.everyWith({ flag: "evil" }));
  const length = "length" in first.rules ? first.rules.length : Number(flags.length) || undefined;
  const games: Game[] = [];
  for (const game of await everyDeal(first, length, shelf)) {
    await table.sit(game);
    await playAsJson(venue, input);
    games.push(table.sitting?.game as Game);
  }
  const coach = await working(1, Infinity, (workers) => coachScore(first, shelf, workers));
  printJson({ event: "summary", games: games.length, ...scoreGames(games), coach });
}
