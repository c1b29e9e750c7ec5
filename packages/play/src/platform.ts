import type { Shelf } from "@wordie/core";
import type { Coach } from "./coach/coach.ts";
import type { Archive } from "./storage/archive.ts";

/** The store, coach, clock and words that an app supplies. */
export interface Platform {
  archive: Archive;
  coach: Coach;
  clock(): Date;
  /** The built-in words, the past answers, and `archive.loadList` for the player's own. */
  shelf: Shelf;
  /** In place of the shelf's past answers while dealing, where an app may fetch fresh ones. */
  fetchPast?: Shelf["loadPast"];
  random?: () => number;
}
