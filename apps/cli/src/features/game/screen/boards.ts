import type { Board, Mark, WordView } from "@wordie/core";
import { lettersShown, presetOf } from "@wordie/core/rules";
import { terminalScreenText } from "@wordie/messages/terminal";
import { t } from "../../../platform/translator.ts";
import type { Palette } from "../../../ui/palette.ts";
import type { Size } from "../../../ui/terminal.ts";
import { centre } from "../../../ui/text.ts";
import {
  keyboard,
  keyLines,
  NARROWEST_KEYBOARD,
  rowWidth,
  TILE_SIZES,
  type Tile,
  type TileSize,
  tileRow,
  widestKeyboard,
} from "./tiles.ts";

/** Where the boards go. They stand side by side in one or more bands. */
interface Layout {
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
function turnsToShow({ rules, guesses, status }: WordView): number {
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
function layOut(view: WordView, room: Size, colour: boolean): Layout | undefined {
  const spell = !colour || presetOf(view.rules.game).lettered === true;
  const turns = turnsToShow(view);
  const best = (keys: boolean) => bestOf([...layoutsOf(view, room, spell, keys)], turns);
  const withKeys = view.status === "playing" ? best(true) : undefined;
  if (withKeys && withKeys.capacity >= Math.min(turns, 4)) return withKeys;
  const bare = best(false);
  return bare && bare.capacity >= Math.min(turns, 2) ? bare : undefined;
}

/** What is on the boards besides the game itself. */
export interface Overlay {
  typed: string;
  /** How many tiles of the last guess have been turned over. */
  turned: number;
  /** How many turns the player has scrolled back. */
  scrolled: number;
}

function tilesOf(view: WordView, board: Board, turn: number, overlay: Overlay): Tile[] {
  const row = board.rows[turn];
  const isOpen = view.status === "playing" && !board.solved && turn === view.guesses.length;
  const turned = turn === view.guesses.length - 1 ? overlay.turned : Infinity;
  return Array.from({ length: view.rules.length }, (_, i): Tile => {
    const letter = (lettersShown(board, turn) ?? overlay.typed).charAt(i);
    if (row) return { letter, state: i < turned ? (row.marks[i] as Mark) : "typed" };
    return { letter, state: !isOpen ? "empty" : letter ? "typed" : "open" };
  });
}

function rowLines(tiles: Tile[], { tile, spelt }: Layout, palette: Palette): string[] {
  if (spelt === "instead") {
    const asMark = ({ state }: Tile): Tile => ({
      letter: state,
      state: state === "typed" ? "open" : state,
    });
    return tileRow(tiles.map(asMark), tile, palette);
  }
  const lines = tileRow(tiles, tile, palette);
  if (spelt === "no") return lines;
  const marks = tiles.map(({ state }) => (state.length === 1 ? state : " ")).join("");
  const middle = Math.floor((tile.height - 1) / 2);
  return lines.map((line, i) => `${line} ${i === middle ? marks : " ".repeat(marks.length)}`);
}

/** The turns in view, and how many played ones are not. One line is then left to say so. */
function windowOf(view: WordView, capacity: number, scrolled: number) {
  const used = view.guesses.length + Number(view.status === "playing");
  const count = used <= capacity ? Math.min(turnsToShow(view), capacity) : capacity - 1;
  const hidden = Math.max(0, used - count);
  const first = hidden - Math.min(scrolled, hidden);
  return { turns: Array.from({ length: count }, (_, i) => first + i), first, hidden };
}

function labelOf({ solved }: Board, index: number, width: number, palette: Palette): string {
  const name = ` ${index + 1}${solved ? " ✓" : ""} `;
  const [left = "", right = ""] = centre(name, width).split(name);
  const rule = (spaces: string) => palette.dim(spaces.replaceAll(" ", "─"));
  return rule(left) + (solved ? palette.mark.G(name) : name) + rule(right);
}

function keyLinesOf(
  { rules }: WordView,
  board: Board,
  { keyboard: kind, gap, width }: Layout,
  palette: Palette,
) {
  if (kind === "none") return [];
  const lines = keyboard(rules, board.keys, width, palette, kind === "short");
  return [...(gap ? [""] : []), ...lines.map((line) => (board.solved ? "" : line))];
}

/** The boards with their keyboards, and how far they scroll; nothing if there is no room. */
export function drawBoards(view: WordView, overlay: Overlay, room: Size, palette: Palette) {
  const layout = layOut(view, room, palette.rich);
  if (!layout) return undefined;
  const { perBand, width, spelt, capacity } = layout;
  const { turns, first, hidden } = windowOf(view, capacity, overlay.scrolled);
  const labels = Number(view.boards.length > 1);
  const boards = view.boards.map((board, index) => [
    ...(labels ? [labelOf(board, index, width, palette)] : []),
    ...turns.flatMap((turn) => rowLines(tilesOf(view, board, turn, overlay), layout, palette)),
    ...keyLinesOf(view, board, layout, palette),
  ]);

  function guessBeside(line: number): string {
    const turn = turns[line - labels] ?? -1;
    const guess = view.guesses[turn] ?? (turn === view.guesses.length ? overlay.typed : "");
    return spelt === "instead" ? guess.toUpperCase().padEnd(view.rules.length + 1) : "";
  }

  const scrollNote = terminalScreenText(t).scrolled({
    first: first + 1,
    last: first + turns.length,
    count: hidden + turns.length,
  });
  const lines = hidden > 0 ? [palette.dim(scrollNote)] : [];
  for (let i = 0; i < boards.length; i += perBand) {
    for (const line of boards[i]?.keys() ?? []) {
      const band = boards.slice(i, i + perBand).map((board) => centre(board[line] ?? "", width));
      lines.push(guessBeside(line) + band.join(line === 0 ? " " : palette.dim("│")));
    }
  }
  // Large tiles and labels bring their own margin.
  const margin = !labels && layout.tile.height < 3 && lines.length < room.rows;
  const { height } = layout.tile;
  const above = Array<undefined>(Number(margin) + Number(hidden > 0)).fill(undefined);
  const levels = turns.flatMap((turn) =>
    Array.from({ length: height }, (_, line) => (line === (height - 1) >> 1 ? turn : undefined)),
  );
  return { lines: margin ? ["", ...lines] : lines, hidden, turns: [...above, ...levels] };
}
