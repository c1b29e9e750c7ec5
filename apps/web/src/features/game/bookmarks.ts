import type { GameName } from "@wordie/core";
import { stored } from "../../platform/storage/stored.ts";

/** An address's query and fragment, and the id of the game last played there. */
type Bookmark = [search: string, id: string];

function isBookmark(found: unknown): found is Bookmark {
  return Array.isArray(found) && found.length === 2 && found.every((s) => typeof s === "string");
}

const KEPT = 30;

const here = () => location.search + location.hash;

/** Where the player left off on one game's route, for a later visit. */
export function bookmarksOf(name: GameName) {
  const recent = stored(`wordie:last:${name}`, ({ visits }) => ({
    visits: Array.isArray(visits) ? visits.filter(isBookmark) : [],
  }));
  return {
    last() {
      const { visits } = recent.get();
      return { here: new Map(visits).get(here()), anywhere: visits[0]?.[1] };
    },
    note(id: string): void {
      const others = recent.get().visits.filter(([search]) => search !== here());
      recent.set({ visits: [[here(), id], ...others.slice(0, KEPT - 1)] });
    },
  };
}
