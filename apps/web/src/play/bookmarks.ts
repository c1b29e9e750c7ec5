import { type Game, type GameName, readGame } from "@wordie/core";
import { stored } from "../settings/stored.ts";

const text = (value: unknown) => (typeof value === "string" ? value : undefined);

export type Bookmarks = ReturnType<typeof bookmarksOf>;

/** Where the player left off on one game's route. Each notes the address's `search` of the time. */
export function bookmarksOf(name: GameName) {
  return {
    /** All that is on screen, for a reload: even a game with no move yet, or that cannot be saved. */
    tab: stored<{ search?: string; game?: Game; draft: string }>(
      `wordie:tab:${name}`,
      (found) => {
        const read = found.game ? readGame(found.game) : undefined;
        const draft = text(found.draft)?.match(/^[a-z_]{0,11}$/)?.[0] ?? "";
        return { search: text(found.search), game: read?.ok ? read.game : undefined, draft };
      },
      "sessionStorage",
    ),
    /** The last game played other than a daily, for a later visit. */
    visit: stored<{ search?: string; id?: string }>(`wordie:last:${name}`, (found) => ({
      search: text(found.search),
      id: text(found.id),
    })),
  };
}
