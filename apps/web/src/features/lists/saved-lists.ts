import { GAMES } from "@wordie/core";
import { type NamedList, namedLists } from "@wordie/play/lists";
import { platform } from "../../platform/platform.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { stored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";

/** A game's preferences name only words. This says which list was meant, where two have them. */
export const lastList = stored("wordie:list", ({ id }) => ({ id: String(id ?? "") }));

/** Every game that deals from a list follows it through an edit, made here or imported. */
export async function followEdits(): Promise<void> {
  for (const liked of GAMES.map((game) => preferences[game])) {
    const { words } = liked.get();
    const corrected = words && (await platform.archive.correctedWords(words));
    if (corrected !== words) liked.set({ ...liked.get(), words: corrected });
  }
}

/** Games that dealt from it go back to the usual words. Gives the cause if it could not be done. */
export async function removeList({ record, words }: NamedList): Promise<string | undefined> {
  const { unsaved } = await platform.archive.forget(record.id);
  const { lists } = await namedLists(t, platform.archive);
  if (unsaved || lists.some((list) => list.words === words)) return unsaved;
  for (const liked of GAMES.map((game) => preferences[game])) {
    if (liked.get().words === words) liked.set({ ...liked.get(), words: undefined });
  }
  return undefined;
}
