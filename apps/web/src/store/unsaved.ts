import { type Game, readGame } from "@wordie/core";

/*
 * The games that storage would not take. A tab's name is the one thing that outlasts a reload or a
 * link to the review when all storage is blocked, so they are kept there.
 */
const PREFIX = "wordie-unsaved:";

let games: Map<string, Game> | undefined;

export function readable(values: readonly unknown[]): Game[] {
  return values.map(readGame).flatMap((read) => (read.ok ? read.game : []));
}

function recalled(): Game[] {
  try {
    return window.name.startsWith(PREFIX)
      ? readable(JSON.parse(window.name.slice(PREFIX.length)))
      : [];
  } catch {
    return [];
  }
}

function byId(): Map<string, Game> {
  games ??= new Map(recalled().map((game) => [game.id, game]));
  return games;
}

export function unsavedGames(): Game[] {
  return [...byId().values()];
}

export function setUnsaved(game: Game, unsaved: boolean): void {
  if (unsaved) byId().set(game.id, game);
  else if (!byId().delete(game.id)) return;
  window.name = byId().size > 0 ? PREFIX + JSON.stringify(unsavedGames()) : "";
}

/** Stored games or their summaries, with this tab's unsaved ones in place of older copies. */
export function withUnsaved<Item extends { id: string }>(
  stored: readonly Item[],
  convert: (game: Game) => Item,
): Item[] {
  return [...stored.filter(({ id }) => !byId().has(id)), ...unsavedGames().map(convert)];
}
