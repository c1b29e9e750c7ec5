import { join } from "node:path";
import { continues, type Game, summarize, writeGame } from "@wordie/core";
import { printable } from "@wordie/core/wording";
import { causeOf } from "../output/error.ts";
import { findDaily } from "./dailies.ts";
import { borrowDigest, dailyKey } from "./digest.ts";
import { stampOf } from "./disk.ts";
import type { Places } from "./places.ts";
import { replaceFile } from "./replace.ts";
import { readStored } from "./stored.ts";

export type Saved =
  | { status: "saved" }
  /** Another terminal got there first. The move was not played; go on from this game. */
  | { status: "moved-on"; game: Game }
  /** Play can go on, and a later save that works keeps every move. */
  | { status: "failed"; message: string };

/** Two games of one daily exclude each other, as two copies of any game do. */
export function keyOf({ id, source, rules }: Game): string {
  return source.kind === "daily" ? dailyKey({ game: rules.game, daily: source.day }) : id;
}

const failed = (why: string): Saved => ({
  status: "failed",
  message: `This game cannot be saved. ${why}`,
});

function obstacle(places: Places, path: string, game: Game): Saved | undefined {
  const { games, problem } = readStored(path);
  const [stored] = games;
  if (problem) return failed(problem);
  if (games.some(({ id }) => id !== game.id)) return failed(`${printable(path)} holds another.`);
  if (stored) return continues(game, stored) ? undefined : { status: "moved-on", game: stored };
  if (game.source.kind !== "daily") return undefined;
  const begun = findDaily(places, game.rules.game, game.source.day);
  return begun && begun.id !== game.id ? { status: "moved-on", game: begun } : undefined;
}

export function saveGame(places: Places, game: Game): Saved {
  let saved: Saved = { status: "saved" };
  if (game.moves.length === 0) return saved;
  const path = join(places.games, `${game.id}.json`);
  let finish = () => {};
  const allowed = () => {
    const found = obstacle(places, path, game);
    if (found) saved = found;
    else {
      const added = stampOf(path) ? [] : [summarize(game)];
      const giveBack = borrowDigest(places);
      finish = () => giveBack(added);
    }
    return !found;
  };
  try {
    if (replaceFile(path, `${writeGame(game)}\n`, { allowed, key: keyOf(game) })) finish();
    return saved;
  } catch (error) {
    return failed(`Cannot write in ${printable(places.games)}: ${causeOf(error)}.`);
  }
}
