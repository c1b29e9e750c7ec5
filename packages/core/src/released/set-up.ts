import type { Day } from "../days.ts";
import type { RulesOf } from "../game.ts";
import type { GameName } from "../presets.ts";
import { readChallenge } from "../setup/challenge.ts";
import { type Options, type RawOptions, readOptions } from "../setup/options.ts";
import { arrange, type Setup } from "../setup/set-up.ts";

/** Checks each value by itself, and ignores names that are not options. */
export function parseOptions(raw: RawOptions): Options {
  return readOptions(raw);
}

/**
 * Checks a player's options together and fills in the rest. Options that clash are refused;
 * saved preferences that don't fit are left out. A challenge names its own game.
 */
export function setUp<Name extends GameName>(
  game: Name,
  raw: RawOptions & { challenge?: undefined },
  today: Day,
  preferences?: RawOptions,
): Setup<RulesOf<Name>>;
export function setUp(game: GameName, raw: RawOptions, today: Day, preferences?: RawOptions): Setup;
export function setUp(
  game: GameName,
  raw: RawOptions,
  today: Day,
  preferences: RawOptions = {},
): Setup {
  // Programs rely on the rules that they are given here, the length included.
  const { anyLength: _, ...setup } = arrange(game, raw, { today, preferences, readChallenge });
  return setup;
}
