import type { Board, Mark } from "@wordie/core";
import { alphabetOf, type InLanguage, keyboardOf } from "@wordie/core/rules";
import { bracketed, hasUnicode, type Palette } from "../../../ui/palette.ts";
import { centre } from "../../../ui/text.ts";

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
function face(letter: string, mark: Mark, width: number, palette: Palette): string {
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

/** The English alphabet in four lines. */
export const NARROWEST_KEYBOARD = 7;

const longestOf = (lines: readonly string[]) => Math.max(...lines.map(({ length }) => length));

/** Keys of three columns, with gaps. */
export const widestKeyboard = (rules: InLanguage) => 4 * longestOf(keyboardOf(rules)) - 1;

/** The letters of each line. `short` trades the familiar layout for fewer lines. */
export function keyLines(rules: InLanguage, width: number, short = false): readonly string[] {
  const [usual, alphabet] = [keyboardOf(rules), alphabetOf(rules)];
  if (width >= longestOf(usual) && !short) return usual;
  const perLine = Math.ceil(alphabet.length / Math.ceil(alphabet.length / width));
  return alphabet.match(new RegExp(`.{1,${perLine}}`, "g")) ?? [];
}

/**
 * What is known of each letter. An absent one is a dot. Where a key is too narrow for brackets,
 * only a letter that is in the word is a capital.
 */
export function keyboard(
  rules: InLanguage,
  keys: Board["keys"],
  width: number,
  palette: Palette,
  short = false,
) {
  const lines = keyLines(rules, width, short);
  const pitch = Math.min(4, Math.floor((width + 1) / longestOf(lines)));
  const cap = pitch >= 3 && width >= 30 ? 3 : 1;
  const key = (letter: string) => {
    const mark = keys[letter];
    if (mark === "B") return palette.dim(centre("·", cap));
    if (mark) return face(letter, mark, cap, palette);
    return cap === 1 ? letter : palette.bold(centre(letter.toUpperCase(), cap));
  };
  return lines.map((line) => centre([...line].map(key).join(pitch > cap ? " " : ""), width));
}
