import { type Game, type GameName, localDay, type Options, optionsOf, setUp } from "@wordie/core";
import type { Table } from "./table.ts";

/** An order that a menu can change. */
export interface Choices {
  game: GameName;
  options: Options;
}

/**
 * A random game like the one just played, with only the options that it needs: the rest then
 * follow when the player changes game or boards in a menu.
 */
export function orderLike(game: Game, table: Table): Choices {
  const name = game.rules.game;
  const today = localDay(new Date());
  const rulesFrom = (options: Options) => JSON.stringify(setUp(name, options, today).rules);
  const options: Options = { length: table.orderedLength(), ...optionsOf(game.rules) };
  const rules = rulesFrom(options);
  for (const option of Object.keys(optionsOf(game.rules)) as (keyof Options)[]) {
    if (rulesFrom({ ...options, [option]: undefined }) === rules) delete options[option];
  }
  if (table.hasFile(game.list)) options.words = game.list;
  return { game: name, options };
}
