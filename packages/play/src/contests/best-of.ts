import { deal, type Game, WordieError, writeChallenge } from "@wordie/core";
import { LARGEST_SET } from "@wordie/core/internal";
import { contestsText } from "@wordie/messages";
import { checkOrder, type Order } from "../table/opening.ts";
import type { Room } from "../table/room.ts";

/** The code of a set of different random games, which its maker can play as fairly as anyone. */
export async function makeBestOf(count: number, order: Order, room: Room, title?: string) {
  if (!Number.isInteger(count) || count < 1 || count > LARGEST_SET) {
    throw new WordieError("bad-option", contestsText.badCount({ most: LARGEST_SET }));
  }
  const { archive, random } = room;
  const shelf = { ...room.shelf, loadClues: (id: string) => archive.loadClues(id) };
  const setup = await checkOrder({ ...order, options: { ...order.options, evil: false } }, room);
  const dealt = await archive.dealt();
  const games: Game[] = [];
  while (games.length < count) {
    const except = games.flatMap(({ secrets }) => secrets);
    try {
      games.push(await deal(setup, { shelf, now: room.clock(), dealt, except, random }));
    } catch (error) {
      const isUsedUp = error instanceof WordieError && error.code === "no-words" && except[0];
      if (!isUsedUp) throw error;
      throw new WordieError("no-words", contestsText.tooFewGames({ count, found: games.length }));
    }
  }
  const roundOf = ({ secrets, written, clue }: Game) => ({ secrets, written, clue });
  const [first, ...rest] = games as [Game, ...Game[]];
  title ||= contestsText.bestOf({ count });
  return writeChallenge({
    rules: first.rules,
    ...roundOf(first),
    title,
    more: rest.map(roundOf),
    random: true,
  });
}
