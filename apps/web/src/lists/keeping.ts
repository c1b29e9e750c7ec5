import { GAMES } from "@wordie/core";
import { type Draft, type KeptList, keepList } from "@wordie/play/lists";
import { preferences } from "../settings/preferences.ts";
import { room } from "../site/room.ts";

/** Every game that deals from a list follows it to its new id, or goes back to the usual words. */
function follow(from: string | undefined, to: string | undefined): void {
  for (const liked of GAMES.map((game) => preferences[game])) {
    if (from && liked.get().words === from) liked.set({ ...liked.get(), words: to });
  }
}

export async function keepDraft(draft: Draft): Promise<KeptList> {
  const kept = await keepList(room.archive, draft, room.clock());
  if (!kept.problem) follow(draft.replaces, kept.id);
  return kept;
}

/** Gives the cause if it could not be done. */
export async function removeList(id: string): Promise<string | undefined> {
  const { unsaved } = await room.archive.forget(id);
  if (!unsaved) follow(id, undefined);
  return unsaved;
}
