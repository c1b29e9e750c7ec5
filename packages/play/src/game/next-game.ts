import { readChallenge } from "@wordie/core";
import { rivalOf } from "../challenges/race.ts";
import { asOpened, codeFor, playerOf, progressIn, setOf } from "../challenges/sets.ts";
import type { Platform } from "../platform.ts";
import { type OpenGame, type Opening, openGame, openRequest, requestLike } from "./open-game.ts";

/** What follows a finished game: the next of its set, a rematch, or a random game like it. */
export async function openNextGame(open: OpenGame, platform: Platform): Promise<Opening> {
  const game = asOpened(open);
  const [set, code, rival] = [setOf(game), codeFor(open), rivalOf(open)];
  if (set && code && set.number < set.of) {
    const player = playerOf(game);
    const all = await progressIn(readChallenge(code), code, platform, player);
    const isReplay = (all[set.number - 1]?.begun ?? game).id !== game.id;
    const next = all[set.number];
    if (isReplay && next) return { ...openGame(next.fresh, platform), code, isReplay };
    return {
      ...(await openRequest(
        { game: game.rules.game, options: { challenge: code }, player },
        platform,
      )),
      rematch: open.rematch,
    };
  }
  const like = await requestLike(open, platform);
  if (!rival) return openRequest(like, platform);
  const { openRematch } = await import("./rematch.ts");
  return openRematch({ game, code }, rival, like, platform);
}
