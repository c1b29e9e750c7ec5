import { type Game, readChallenge } from "@wordie/core";
import { compareGames, kindOf, type LastRace, statusOf } from "@wordie/core/internal";
import { type Opened, openOrder, orderLike, type Sitting, sitAt } from "../table/opening.ts";
import type { Room } from "../table/room.ts";
import { codeOfSitting, setOf } from "../table/state.ts";
import { makeBestOf } from "./making.ts";
import { rivalOf } from "./opponent.ts";
import { scoresOf } from "./scores.ts";
import { asOpened, playerOf, progressIn } from "./sets.ts";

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

async function raceOfSet(game: Game, code: string, room: Room): Promise<LastRace | undefined> {
  const [own, other] = (await scoresOf([code], room, playerOf(game))).tables[0]?.players ?? [];
  if (!own || !other) return undefined;
  const result = resultOf(own.points - other.points);
  return { result, own: String(own.points), other: String(other.points) };
}

/** What follows a finished challenge: the next of its set, or a rematch with its sender. */
export async function openNextGame(sitting: Sitting, room: Room): Promise<Opened> {
  const game = asOpened(sitting);
  const order = (challenge: string) => ({ game: game.rules.game, options: { challenge } });
  const [set, code, rival] = [setOf(game), codeOfSitting(sitting), rivalOf(sitting)];
  if (set && code && set.number < set.of) {
    const player = playerOf(game);
    const all = await progressIn(readChallenge(code), code, room, player);
    const isReplay = (all[set.number - 1]?.begun ?? game).id !== game.id;
    const next = all[set.number];
    if (isReplay && next) return { ...sitAt(next.fresh, room), code, isReplay };
    return { ...(await openOrder({ ...order(code), player }, room)), rematch: sitting.rematch };
  }
  const like = await orderLike(sitting, room);
  if (!rival) return openOrder(like, room);
  const last = set && code ? await raceOfSet(game, code, room) : raceOfGames(game, rival.game);
  const opened = await openOrder(set ? order(await makeBestOf(set.of, like, room)) : like, room);
  return { ...opened, rematch: { name: rival.name, last } };
}
