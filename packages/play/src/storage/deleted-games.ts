/** Deleting games and bringing them back, each with a record that other devices can follow. */
import type { Game } from "@wordie/core";
import { DeletedGames, writeRecord } from "@wordie/core/records";
import type { Store } from "./store.ts";

export async function deletedGamesIn(store: Store): Promise<DeletedGames> {
  return new DeletedGames((await store.extras("deletion")).extras);
}

export async function forgetGames(store: Store, games: readonly Game[]): Promise<void> {
  const deletion = (await deletedGamesIn(store)).deleting(games);
  if (deletion) await store.saveExtras([writeRecord(deletion)]);
  await store.deleteGames(games.map(writeRecord));
}

/** Call it before storing games that the player brings by hand. */
export async function allowGames(store: Store, games: readonly Game[]): Promise<void> {
  const restoration = (await deletedGamesIn(store)).restoring(games);
  if (restoration) await store.saveExtras([writeRecord(restoration)]);
}
