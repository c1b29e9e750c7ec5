import { Archive, soundPreferences } from "@wordie/play";
import { folders } from "@wordie/words/node";
import { savedPreferences } from "./preferences.ts";
import { openStore } from "./store.ts";

/** This player's games. Opening touches nothing. */
export function openArchive(): Archive {
  return new Archive(openStore(folders().data, () => soundPreferences(savedPreferences())));
}
