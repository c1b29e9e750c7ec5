import { type GameName, type Options, setUp } from "@wordie/core";
import { optionsOfList, unusualOptions } from "@wordie/core/internal";
import { type Order, settingsOf } from "@wordie/play";
import { today, type Venue } from "./venue.ts";

/** An order that a menu can change. It shows the preferences as if they had been chosen. */
export interface Choices {
  game: GameName;
  options: Options;
}

/** Where a menu starts: with the game that was named, or else one like that on the table. */
export async function firstChoices({ table, archive }: Venue, named?: Order): Promise<Choices> {
  const { game, options } = named ?? (await table.orderLike());
  const liked = archive.store.preferences(game);
  const { rules, length, words, theme = "" } = setUp(game, options, today(), liked);
  const isAsked = !("length" in rules) || (words && (options.length ?? liked.length));
  return {
    game,
    options: {
      ...(isAsked ? { length } : {}),
      ...unusualOptions(rules),
      ...optionsOfList(theme),
      words,
    },
  };
}

/** Deals just what the menu shows. A preference that it turned down stays so in the next game. */
export function openChoices({ table, archive }: Venue, { game, options }: Choices): Promise<void> {
  const liked = archive.store.preferences(game);
  const shown = settingsOf(game, options.daily ? "daily" : "game", options);
  const said = shown.filter(({ name }) => name in liked).map(({ name, value }) => [name, value]);
  return table.open({
    game,
    options: { ...options, ...Object.fromEntries(said) },
    preferences: {},
  });
}
