import type { Game } from "@wordie/core";

/** The games that storage would not take, by id. They last as long as this tab does. */
export const unsaved = new Map<string, Game>();

/** Stored games or their summaries, with this tab's unsaved ones in place of older copies. */
export function withUnsaved<Item extends { id: string }>(
  stored: readonly Item[],
  convert: (game: Game) => Item,
): Item[] {
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...Array.from(unsaved.values(), convert)];
}
