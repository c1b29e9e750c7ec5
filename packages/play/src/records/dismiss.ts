import { giveUp } from "@wordie/core";
import type { Archive } from "./archive.ts";

/** Takes a leftover off the unfinished games. Its moves stay in the history, and count for nothing. */
export async function dismissLeftover(archive: Archive, id: string, now: Date): Promise<void> {
  const { game } = await archive.load(id);
  if (game) await archive.save(giveUp(game, now));
}
