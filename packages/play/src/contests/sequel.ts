import { type Opened, openOrder, orderLike, type Sitting, sitAt } from "../table/opening.ts";
import type { Room } from "../table/room.ts";
import { codeOfSitting, setOf } from "../table/state.ts";
import { makeBestOf } from "./best-of.ts";
import { rivalOf } from "./rivalry.ts";
import { dealRound, roundsIn } from "./sets.ts";

/** What follows a finished challenge: the next of its set, or a rematch with its sender. */
export async function openSequel(sitting: Sitting, room: Room): Promise<Opened> {
  const { game } = sitting;
  const open = (challenge: string) =>
    openOrder({ game: game.rules.game, options: { challenge } }, room);
  const [set, code, rival] = [setOf(game), codeOfSitting(sitting), rivalOf(sitting)];
  if (set && code && set.number < set.of) {
    const isReplay = ((await room.archive.begun(game)).game ?? game).id !== game.id;
    const next = roundsIn(code)[set.number];
    const { rematch } = sitting;
    if (!isReplay || !next) return { ...(await open(code)), rematch };
    return { ...sitAt(await dealRound(next, room), room), code };
  }
  const like = await orderLike(sitting, room);
  if (!rival) return openOrder(like, room);
  const opened = set
    ? await open(await makeBestOf(set.of, like, room))
    : await openOrder(like, room);
  return { ...opened, rematch: { name: rival.name } };
}
