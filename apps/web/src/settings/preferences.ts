import { GAMES, type GameName, type Options, parseOptions } from "@wordie/core";
import { type Stored, stored } from "./stored.ts";

/** Those that name one puzzle, and so make no sense to remember. */
const SOURCES = ["word", "seed", "daily", "challenge"];

function readOptions(found: Record<string, unknown>): Options {
  const options: Options = {};
  for (const [name, value] of Object.entries(found)) {
    try {
      if (!SOURCES.includes(name)) Object.assign(options, parseOptions({ [name]: value }));
    } catch {
      // One damaged preference must not cost the others.
    }
  }
  return options;
}

/** The options that the player last chose for each game. */
export const preferences = Object.fromEntries(
  GAMES.map((name) => [name, stored(`wordie:options:${name}`, readOptions)]),
) as Record<GameName, Stored<Options>>;
