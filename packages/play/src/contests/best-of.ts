import { type Challenge, deal, type Game, WordieError, writeChallenge } from "@wordie/core";
import { LARGEST_SET } from "@wordie/core/internal";
import { contestsText } from "@wordie/messages";
import { checkOrder, type Order } from "../table/opening.ts";
import type { Room } from "../table/room.ts";

/** The code of a set of random games, which its maker can play as fairly as anyone. */
export async function makeBestOf(count: number, order: Order, room: Room, title?: string) {
  if (!Number.isInteger(count) || count < 1 || count > LARGEST_SET) {
    throw new WordieError("bad-option", contestsText.badCount({ most: LARGEST_SET }));
  }
  const { shelf, random } = room;
  const setup = await checkOrder({ ...order, options: { ...order.options, evil: false } }, room);
  const dealt = await room.archive.dealt();
  const rounds: NonNullable<Challenge["more"]>[number][] = [];
  while (rounds.length < count) {
    const game: Game = await deal(setup, { shelf, now: room.clock(), dealt, random });
    const { secrets, written, clue } = game;
    dealt.push(...secrets);
    rounds.push({ secrets, written, clue });
  }
  const [first = { secrets: [] }, ...more] = rounds;
  title ||= contestsText.bestOf({ count });
  return writeChallenge({ rules: setup.rules, ...first, title, more });
}
