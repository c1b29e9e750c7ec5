import type { Mark } from "@wordie/core";
import { hasUnicode } from "../../../ui/abilities.ts";
import { bracketed, type Palette } from "../../../ui/palette.ts";
import { centre } from "../../../ui/wrap.ts";

/** `open` is a place in the row being typed, and `empty` one in a later row. `bare` has no tile. */
export interface Tile {
  letter: string;
  state: Mark | "typed" | "open" | "empty" | "bare";
}

export interface TileSize {
  width: number;
  gap: number;
  height: number;
}

/** Largest first. From three columns up, a mark can be told without colour. */
export const TILE_SIZES: readonly TileSize[] = [
  { width: 5, gap: 1, height: 3 },
  { width: 3, gap: 1, height: 2 },
  { width: 3, gap: 0, height: 1 },
  { width: 2, gap: 0, height: 1 },
  { width: 1, gap: 0, height: 1 },
];

export function rowWidth(letters: number, { width, gap }: TileSize): number {
  return letters * (width + gap) - gap;
}

/** A marked letter. In high contrast, too, marks differ by shape as well as by colour. */
export function face(letter: string, mark: Mark, width: number, palette: Palette): string {
  const shaped = width >= 3 && (!palette.rich || (palette.highContrast && mark !== "B"));
  return palette.mark[mark](centre(shaped ? bracketed(letter, mark) : letter.toUpperCase(), width));
}

function boxed(middle: string, edges: string): string[] {
  const [topLeft, topRight, bottomLeft, bottomRight, across = "", side] = edges;
  const edge = across.repeat(3);
  return [topLeft + edge + topRight, side + middle + side, bottomLeft + edge + bottomRight];
}

function largeTile({ letter, state }: Tile, palette: Palette): string[] {
  if (state === "bare") return ["", letter, ""].map((line) => centre(line, 5));
  if (state === "empty") return boxed("   ", "╭╮╰╯─│").map(palette.dim);
  if (state === "open") return boxed("   ", "╭╮╰╯─│");
  if (state === "typed") return boxed(` ${letter.toUpperCase()} `, "┏┓┗┛━┃").map(palette.bold);
  if (!palette.rich || !hasUnicode()) {
    return boxed(face(letter, state, 3, palette), { G: "╔╗╚╝═║", Y: "┌┐└┘─│", B: "      " }[state]);
  }
  const ink = palette.ink[state];
  return [ink("▄▄▄▄▄"), face(letter, state, 5, palette), ink("▀▀▀▀▀")];
}

function smallTile({ letter, state }: Tile, width: number, palette: Palette): string {
  if (state === "bare") return centre(letter, width);
  if (state === "empty") return palette.dim(centre("·", width));
  if (state === "open") return centre("_", width);
  if (state === "typed") return palette.unmarked(centre(letter.toUpperCase(), width));
  return face(letter, state, width, palette);
}

/** A row of tiles, as `size.height` lines. */
export function tileRow(tiles: readonly Tile[], size: TileSize, palette: Palette): string[] {
  const gap = " ".repeat(size.gap);
  if (size.height === 3) {
    const drawn = tiles.map((tile) => largeTile(tile, palette));
    return [0, 1, 2].map((line) => drawn.map((tile) => tile[line]).join(gap));
  }
  const line = tiles.map((tile) => smallTile(tile, size.width, palette)).join(gap);
  return size.height === 2 ? [line, " ".repeat(rowWidth(tiles.length, size))] : [line];
}
