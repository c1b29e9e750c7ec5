import type { Store } from "@wordie/play";

const PREFIX = "wordie-unsaved:";

/** A tab's name is the one thing that outlasts a reload or a link when all storage is blocked. */
export const pocket: Store["pocket"] = {
  get() {
    try {
      return window.name.startsWith(PREFIX)
        ? [...JSON.parse(window.name.slice(PREFIX.length))]
        : [];
    } catch {
      return [];
    }
  },
  set(games) {
    window.name = games.length > 0 ? PREFIX + JSON.stringify(games) : "";
  },
};
