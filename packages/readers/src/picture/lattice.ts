import { LIMITS } from "@wordie/core";
import { type Cell, cellAt } from "./cell.ts";
import { glyphAt } from "./glyph.ts";
import { likeliest } from "./letters.ts";
import { colourAt, distance, medianOf, type Pixels } from "./pixels.ts";
import type { Seed, Spot } from "./seeds.ts";

/** Lettered cells in rows and columns, `pitch` pixels from one column to the next. */
export interface Lattice {
  rows: Cell[][];
  pitch: number;
}

const KEYS = ["qwertyuiop", "qwertzuiop", "azertyuiop", "asdfghjkl", "qsdfghjklm", "zxcvbnm"];
const MOST_ROWS = 30;

const clearIn = (cells: readonly Cell[]) => cells.filter((cell) => cell.isClear);

/** A keyboard, too, is letters on coloured tiles. No word follows its order this far. */
function isKeyboard(cells: readonly Cell[]): boolean {
  const read = cells.map(({ likeness }) => likeliest(likeness)).join("");
  const run = Math.min(5, read.length);
  return [...read.slice(run - 1)].some((_, i) =>
    KEYS.some((keys) => keys.includes(read.slice(i, i + run))),
  );
}

/** The seed's line, measured again on the picture itself and followed both ways to its ends. */
function lineFrom(pixels: Pixels, { spots }: Seed): Lattice | undefined {
  const glyphs = spots.slice(0, LIMITS.length.max).map((spot) => glyphAt(pixels, spot) ?? spot);
  const gaps = glyphs.flatMap((glyph, i) =>
    glyphs.slice(0, i).map((earlier, j) => (glyph.x - earlier.x) / (i - j)),
  );
  const pitch = medianOf(gaps);
  const x = medianOf(glyphs.map((glyph, i) => glyph.x - i * pitch));
  const [y, height] = [medianOf(glyphs.map((g) => g.y)), medianOf(glyphs.map((g) => g.height))];
  const at = (column: number) => cellAt(pixels, { x: x + column * pitch, y, height });
  const line = glyphs.map((_, column) => at(column));
  if (clearIn(line).length < 3) return undefined;
  for (const way of [-1, 1]) {
    let column = way < 0 ? -1 : glyphs.length;
    while (line.length <= LIMITS.length.max) {
      // One covered letter does not end the line.
      const next = [at(column)];
      if (!next[0]?.isClear) next.push(at(column + way));
      if (!next.at(-1)?.isClear) break;
      if (way < 0) line.unshift(...next.reverse());
      else line.push(...next);
      column += way * next.length;
    }
  }
  return isKeyboard(line) || line.length < LIMITS.length.min ? undefined : { rows: [line], pitch };
}

/** A row of filled tiles whose letters the picture's edge cuts through. */
function isCutOff(pixels: Pixels, row: readonly Cell[]): boolean {
  const [first, second] = [row[0] as Cell, row[1] as Cell];
  const { y, height } = first.place;
  const isCut = Math.min(y, pixels.height - y) < 0.7 * height;
  const isShown = Math.min(y, pixels.height - y) > -0.5 * height;
  const gap = colourAt(pixels, (first.place.x + second.place.x) / 2, y);
  return isCut && isShown && row.every(({ fill }) => distance(fill, gap) > 10);
}

/** The rows that follow a line at this spacing, which is negative for those above it. */
function rowsBeyond(pixels: Pixels, line: readonly Cell[], down: number): Cell[][] {
  const rows: Cell[][] = [];
  const rowAt = (y: number) => line.map(({ place }) => cellAt(pixels, { ...place, y }));
  let { y } = (line[0] as Cell).place;
  while (rows.length < MOST_ROWS) {
    const row = rowAt(y + down);
    const clear = clearIn(row);
    if (isKeyboard(row)) break;
    if (clear.length < 2) {
      if (isCutOff(pixels, row)) rows.push(row);
      break;
    }
    y = medianOf(clear.map(({ glyph }) => (glyph as Spot).y));
    rows.push(clear.length < row.length ? rowAt(y) : row);
  }
  return rows;
}

export function latticeFrom(pixels: Pixels, seed: Seed): Lattice | undefined {
  const { rows: [line] = [], pitch = 0 } = lineFrom(pixels, seed) ?? {};
  if (!line) return undefined;
  const down = seed.down ?? pitch;
  const above = rowsBeyond(pixels, line, -down).reverse();
  return { rows: [...above, line, ...rowsBeyond(pixels, line, down)], pitch };
}
