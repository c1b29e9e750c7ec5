import { GAMES, type GameName, type Options } from "@wordie/core";
import { soundPreferences } from "@wordie/play";
import { type Stored, stored } from "./stored.ts";

/** The options that the player last chose for each game. */
export const preferences = Object.fromEntries(
  GAMES.map((name) => [name, stored(`wordie:options:${name}`, soundPreferences)]),
) as Record<GameName, Stored<Options>>;
