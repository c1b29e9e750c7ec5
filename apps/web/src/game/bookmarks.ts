import { type Game, type GameName, readGame } from "@wordie/core";
import { stored } from "../settings/stored.ts";

/** All that is on screen, even a game that has no move yet or that cannot be saved. */
interface Screen {
  search?: string;
  game?: Game;
  draft: string;
}

function readScreen({ search, game, draft }: Record<string, unknown>): Screen {
  const read = game ? readGame(game) : undefined;
  return {
    search: typeof search === "string" ? search : undefined,
    game: read?.ok ? read.game : undefined,
    draft: typeof draft === "string" && /^[a-z_]{0,11}$/.test(draft) ? draft : "",
  };
}

/** An address's query, and the id of the game last played there. */
type Visit = [search: string, id: string];

function isVisit(found: unknown): found is Visit {
  return Array.isArray(found) && found.length === 2 && found.every((s) => typeof s === "string");
}

const VISITS_KEPT = 30;

export type Bookmarks = ReturnType<typeof bookmarksOf>;

/** Where the player left off on one game's route. */
export function bookmarksOf(name: GameName) {
  const recent = stored(`wordie:last:${name}`, ({ visits }) => ({
    visits: Array.isArray(visits) ? visits.filter(isVisit) : [],
  }));
  return {
    /** For a reload of this tab. */
    tab: stored(`wordie:tab:${name}`, readScreen, "sessionStorage"),
    /** For a later visit: the last game played at an address, or with none given, at any. */
    lastPlayed(search?: string): string | undefined {
      return recent.get().visits.find(([at]) => at === (search ?? at))?.[1];
    },
    notePlayed(search: string, id: string): void {
      const others = recent.get().visits.filter(([at]) => at !== search);
      recent.set({ visits: [[search, id], ...others.slice(0, VISITS_KEPT - 1)] });
    },
  };
}
