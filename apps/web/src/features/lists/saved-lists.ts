import { GAMES } from "@wordie/core";
import { type NamedList, namedLists } from "@wordie/play/lists";
import { platform } from "../../platform/platform.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { stored } from "../../platform/storage/stored.ts";
import { t } from "../../platform/translator.ts";

/** A game's preferences name only words. This says which list was meant, where two have them. */
export const lastList = stored("wordie:list", ({ id }) => ({ id: String(id ?? "") }));

export const loadLists = async () => (await namedLists(t, platform.archive)).lists;

/**
 * Makes a change that may edit or remove lists. A game that deals from one follows it to its new
 * words, or goes back to the usual ones.
 */
export async function followingLists<Outcome>(change: () => Promise<Outcome>): Promise<Outcome> {
  const before = await loadLists();
  const outcome = await change();
  const after = await loadLists();
  for (const liked of GAMES.map((game) => preferences[game])) {
    const having = (lists: NamedList[]) => lists.filter(({ words }) => words === liked.get().words);
    const ids = having(before).map(({ id }) => id);
    if (ids.length === 0 || having(after).length > 0) continue;
    liked.set({ ...liked.get(), words: after.find(({ id }) => ids.includes(id))?.words });
  }
  return outcome;
}
