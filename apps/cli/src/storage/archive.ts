import { Archive, soundPreferences } from "@wordie/play";
import { folders } from "@wordie/words/node";
import { savedPreferences } from "./preferences.ts";
import { openStore } from "./store.ts";

/** This player's games. Opening touches nothing. Unless it `saves`, it only reads. */
export function openArchive(saves = true): Archive {
  const store = openStore(folders().data, () => soundPreferences(savedPreferences()));
  const forget = async () => {};
  return new Archive(saves ? store : { ...store, save: forget, saveAll: forget, saveList: forget });
}
