import type { WordView } from "@wordie/core";
import { presetOf } from "@wordie/core/rules";
import type { Size } from "../../../ui/terminal.ts";
import { keyLines, NARROWEST_KEYBOARD, widestKeyboard } from "./keyboard.ts";
import { rowWidth, TILE_SIZES, type TileSize } from "./tiles.ts";

/** Where the boards go. They stand side by side in one or more bands. */
export interface Layout {
  tile: TileSize;
  perBand: number;
  /** The columns that each board has. */
  width: number;
  /**
   * How marks are spelt out: after each row, or, where that is too wide, in place of the
   * letters, which then stand once at the left.
   */
  spelt: "no" | "after" | "instead";
  keyboard: "full" | "short" | "none";
  /** Whether a blank line parts the tiles from the keyboard. */
  gap: boolean;
  /** How many turns fit. */
  capacity: number;
}

/** A game with no limit starts with as many rows as Wordie has. */
const FEWEST_OPEN_ROWS = 5;

/** The rows that a board would like to show. */
export function turnsToShow({ rules, guesses, status }: WordView): number {
  return rules.turns ?? Math.max(FEWEST_OPEN_ROWS, guesses.length + Number(status === "playing"));
}

function* layoutsOf(view: WordView, room: Size, spell: boolean, keys: boolean): Generator<Layout> {
  const { length, boards } = view.rules;
  for (const tile of TILE_SIZES) {
    const spelt = !spell ? "no" : tile.width >= 3 ? "after" : "instead";
    if (spelt === "instead" && tile.width > 1) continue;
    for (let perBand = boards; perBand >= 1; perBand /= 2) {
      const bands = boards / perBand;
      const tiles = rowWidth(length, tile) + (spelt === "after" ? length + 1 : 0);
      const columns = room.columns - (spelt === "instead" ? length + 1 : 0);
      const most = Math.floor((columns + 1) / perBand) - 1;
      const narrowest = keys ? NARROWEST_KEYBOARD : 0;
      if (most < Math.max(tiles, narrowest)) continue;
      // Leave a margin where a keyboard would otherwise touch the next.
      const spare = perBand > 1 && most > 30 ? 1 : 0;
      const width = Math.max(
        tiles,
        Math.min(most - spare, Math.max(tiles + 4, widestKeyboard(view.rules) + 2)),
      );
      const keyboard = !keys ? "none" : bands > 1 ? "short" : "full";
      const keyRows = keys ? keyLines(view.rules, width, bands > 1).length : 0;
      // A keyboard of four lines takes the blank one's place.
      const gap = keys && tile.height === 1 && keyRows < 4;
      const below = Number(gap) + keyRows;
      const lines = Math.floor(room.rows / bands) - below - Number(boards > 1);
      const capacity = Math.floor(lines / tile.height);
      yield { tile, perBand, width, spelt, keyboard, gap, capacity };
    }
  }
}

function bestOf(layouts: Layout[], turns: number): Layout | undefined {
  const shown = ({ capacity }: Layout) => Math.min(capacity, turns);
  const most = Math.max(...layouts.map(shown));
  return layouts.find((layout) => shown(layout) === most);
}

/**
 * The largest tiles that show every turn, else those that show the most. The keyboard goes only
 * when it would leave no room for the boards.
 */
export function layOut(view: WordView, room: Size, colour: boolean): Layout | undefined {
  const spell = !colour || presetOf(view.rules.game).lettered === true;
  const turns = turnsToShow(view);
  const best = (keys: boolean) => bestOf([...layoutsOf(view, room, spell, keys)], turns);
  const withKeys = view.status === "playing" ? best(true) : undefined;
  if (withKeys && withKeys.capacity >= Math.min(turns, 4)) return withKeys;
  const bare = best(false);
  return bare && bare.capacity >= Math.min(turns, 2) ? bare : undefined;
}
