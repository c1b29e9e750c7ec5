import { type Day, FIRST_WORDLE, localDay } from "@wordie/core";
import type { PlayedGame } from "@wordie/core/coach";
import { dayOfWordle, resultOfGame } from "@wordie/core/results";
import type { Translator } from "@wordie/messages";
import type { Platform } from "../platform.ts";
import { hasCome, type Keeping, keepReviewed, keepShared } from "../results/keep.ts";
import type { ParsedGame } from "./parsed-game.ts";

/** The day that a game is kept under unless the player names one: its puzzle's, or else today. */
export function dayOf({ shared }: ParsedGame, now: Date): Day {
  const [today, own] = [localDay(now), shared && dayOfWordle(shared.number)];
  return own && hasCome(own, today) ? own : today;
}

/** Whether a game is over and of a kind that the records of games played elsewhere hold. */
export function canKeep(game: PlayedGame): boolean {
  return typeof resultOfGame(game, { day: FIRST_WORDLE }, new Date(FIRST_WORDLE)) !== "string";
}

/** Keeps a reviewed game or, without one, a shared result. Give `day` only if the player named it. */
export async function keepBrought(
  t: Translator,
  { archive, clock }: Pick<Platform, "archive" | "clock">,
  { parsed, game }: { parsed: ParsedGame; game?: PlayedGame | undefined },
  day?: string,
): Promise<Keeping> {
  const { shared } = parsed;
  if (game) return keepReviewed(t, archive, game, clock(), day, shared);
  if (!shared) return { kind: "refused", message: t.gameReader.unnumbered() };
  const own = dayOfWordle(shared.number);
  if (day === undefined || day === own) return keepShared(t, archive, shared, clock());
  return { kind: "refused", message: t.gameReader.otherDay({ number: shared.number, day: own }) };
}
