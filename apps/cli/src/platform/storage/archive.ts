import type { Game } from "@wordie/core";
import { Archive, setOf, soundPreferences } from "@wordie/play";
import { folders } from "@wordie/words/node";
import { savedPreferences } from "./preferences.ts";
import { openStore } from "./store.ts";

/** This player's games. Opening touches nothing. Unless it `saves`, it only reads. */
export function openArchive(saves = true): Archive {
  const store = openStore(folders().data, () => soundPreferences(savedPreferences()));
  const forget = async () => {};
  if (saves) return new Archive(store);
  // A set goes on, and is scored, by its earlier games.
  const ofSets = new Map<string, Game>();
  return new Archive({
    ...store,
    save: async ({ record: game }) => void (setOf(game) && ofSets.set(game.id, game)),
    saveAll: forget,
    saveList: forget,
    async sharing(game) {
      const found = await store.sharing(game);
      return { ...found, games: [...found.games, ...ofSets.values()] };
    },
  });
}
