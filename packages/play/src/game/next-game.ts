import { type Game, readChallenge } from "@wordie/core";
import { compareGames } from "@wordie/core/deal";
import { kindOf, type LastRace, statusOf } from "@wordie/core/rules";
import { dealBestOf } from "../challenges/making.ts";
import { rivalOf } from "../challenges/race.ts";
import { pointsIn } from "../challenges/scores.ts";
import { asOpened, codeFor, playerOf, progressIn, setOf } from "../challenges/sets.ts";
import type { Platform } from "../platform.ts";
import { type OpenGame, type Opening, openGame, openRequest, requestLike } from "./opening.ts";

const resultOf = (lead: number) => (lead > 0 ? "won" : lead < 0 ? "lost" : "drawn");

/** In no language, since the friend who reads it may speak another. */
function shortScore(game: Game): string {
  const kind = kindOf(game.rules);
  const [turns, limit] = [kind.turnsUsed(game), kind.limit(game.rules)];
  return `${statusOf(game) === "won" ? turns : "X"}${limit ? `/${limit}` : ""}`;
}

function raceOfGames(own: Game, other: Game): LastRace {
  const result = resultOf(compareGames(own, other));
  return { result, own: shortScore(own), other: shortScore(other) };
}

async function raceOfSet(
  game: Game,
  code: string,
  platform: Platform,
): Promise<LastRace | undefined> {
  const points = await pointsIn(code, platform, playerOf(game));
  if (!points) return undefined;
  const { own, other } = points;
  return { result: resultOf(own - other), own: String(own), other: String(other) };
}

/** What follows a finished game: the next of its set, a rematch, or a random game like it. */
export async function openNextGame(open: OpenGame, platform: Platform): Promise<Opening> {
  const game = asOpened(open);
  const request = (challenge: string) => ({ game: game.rules.game, options: { challenge } });
  const [set, code, rival] = [setOf(game), codeFor(open), rivalOf(open)];
  if (set && code && set.number < set.of) {
    const player = playerOf(game);
    const all = await progressIn(readChallenge(code), code, platform, player);
    const isReplay = (all[set.number - 1]?.begun ?? game).id !== game.id;
    const next = all[set.number];
    if (isReplay && next) return { ...openGame(next.fresh, platform), code, isReplay };
    return {
      ...(await openRequest({ ...request(code), player }, platform)),
      rematch: open.rematch,
    };
  }
  const like = await requestLike(open, platform);
  if (!rival) return openRequest(like, platform);
  const last = set && code ? await raceOfSet(game, code, platform) : raceOfGames(game, rival.game);
  const opened = await openRequest(
    set ? request(await dealBestOf(set.of, like, platform, set.title)) : like,
    platform,
  );
  return { ...opened, rematch: { name: rival.name, last } };
}
