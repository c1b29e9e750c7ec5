/** The game that follows a race with a friend, and how that race went. */
import type { Game } from "@wordie/core";
import { compareGames } from "@wordie/core/deal";
import { kindOf, type LastRace, statusOf } from "@wordie/core/rules";
import { dealBestOf } from "../challenges/make-challenge.ts";
import { pointsIn } from "../challenges/scores.ts";
import { type GameWithCode, playerOf, setOf } from "../challenges/sets.ts";
import type { Platform } from "../platform.ts";
import { type GameRequest, type Opening, openRequest } from "./open-game.ts";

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

/** `like` asks for a random game with the same rules. A set is followed by as many of those. */
export async function openRematch(
  { game, code }: GameWithCode,
  rival: { name?: string | undefined; game: Game },
  like: GameRequest,
  platform: Platform,
): Promise<Opening> {
  const set = setOf(game);
  const last = set && code ? await raceOfSet(game, code, platform) : raceOfGames(game, rival.game);
  const challenge = set && (await dealBestOf(set.of, like, platform, set.title));
  const request = challenge ? { game: game.rules.game, options: { challenge } } : like;
  return { ...(await openRequest(request, platform)), rematch: { name: rival.name, last } };
}
