/** Follows a line of letters to every row and column of its board. */
import { LIMITS } from "@wordie/core";
import { type Glyph, glyphAt } from "./glyph.ts";
import type { LetterLine, Spot } from "./letter-lines.ts";
import { LETTERS, likeliest, likenessOf } from "./letters.ts";
import { type Colour, colourAt, distance, medianColour, medianOf, type Pixels } from "./pixels.ts";

/** One place of a board, as it looks. */
export interface Cell {
  place: Spot;
  fill: Colour;
  glyph: Glyph | undefined;
  /** To each capital; all 0 where there is no shape. */
  likeness: number[];
  /** Whether it holds a shape of the board's size, in its place. */
  hasShape: boolean;
  /** Whether that shape is a capital. */
  isClear: boolean;
}

const LEAST_LIKENESS = 0.84;
/** These vary most between typefaces, but only they ever hang below the line. */
const HANGING = "jq";
const HANGING_BONUS = 0.06;

/** Taken from both sides of the letter, where even a terminal's low tile has room. */
function fillAround(pixels: Pixels, { x, y, height }: Spot): Colour {
  const colours: Colour[] = [];
  for (const across of [-0.95, -0.8, 0.8, 0.95]) {
    for (const down of [-0.5, -0.25, 0, 0.25, 0.5]) {
      colours.push(colourAt(pixels, x + across * height, y + down * height));
    }
  }
  return medianColour(colours);
}

function cellAt(pixels: Pixels, place: Spot): Cell {
  const glyph = glyphAt(pixels, place);
  const likeness = glyph ? likenessOf(glyph.strokes) : Array(LETTERS.length).fill(0);
  const { x, y, height } = place;
  if (glyph && glyph.height > 1.1 * height && glyph.y > y + 0.03 * height) {
    for (const letter of HANGING) likeness[LETTERS.indexOf(letter)] += HANGING_BONUS;
  }
  const hasShape =
    glyph !== undefined &&
    glyph.height > 0.84 * height &&
    glyph.height < 1.4 * height &&
    Math.abs(glyph.x - x) < 0.35 * height &&
    Math.abs(glyph.y - y) < 0.3 * height;
  const isClear = hasShape && Math.max(...likeness) >= LEAST_LIKENESS;
  return { place, fill: fillAround(pixels, place), glyph, likeness, hasShape, isClear };
}

/** Lettered cells in rows and columns, `pitch` pixels from one column to the next. */
export interface Grid {
  rows: Cell[][];
  pitch: number;
}

const KEYS = ["qwertyuiop", "qwertzuiop", "azertyuiop", "asdfghjkl", "qsdfghjklm", "zxcvbnm"];
const MOST_ROWS = 30;
/** How far apart two colours are, out of 255. */
const [SAME_FILL, STANDS_OUT] = [8, 14];

const clearIn = (cells: readonly Cell[]) => cells.filter((cell) => cell.isClear);

/** A keyboard, too, is letters on coloured tiles. No word follows its order this far. */
function isKeyboard(cells: readonly Cell[]): boolean {
  const read = cells.map(({ likeness }) => likeliest(likeness)).join("");
  const run = Math.min(5, read.length);
  return [...read.slice(run - 1)].some((_, i) =>
    KEYS.some((keys) => keys.includes(read.slice(i, i + run))),
  );
}

/** The line, measured again on the picture itself and followed both ways to its ends. */
function rowFrom(pixels: Pixels, { spots }: LetterLine): Grid | undefined {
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
  return isKeyboard(line) ? undefined : { rows: [line], pitch };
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

/** A row of filled tiles with a banner over their letters, and over the gaps between them. */
function isCovered(pixels: Pixels, row: readonly Cell[], down: number): boolean {
  const pitch = (row[1] as Cell).place.x - (row[0] as Cell).place.x;
  const covered = row.filter(({ place: { x, y }, fill }) => {
    const showsTile = (edge: number) => {
      const [tile, gap] = [colourAt(pixels, x, edge), colourAt(pixels, x + pitch / 2, edge)];
      const isApart = Math.min(distance(tile, fill), distance(tile, gap)) > STANDS_OUT;
      return edge >= 0 && edge < pixels.height && isApart;
    };
    const isUnder = distance(fill, colourAt(pixels, x + pitch / 2, y)) < SAME_FILL;
    return isUnder && (showsTile(y - 0.38 * down) || showsTile(y + 0.38 * down));
  });
  return 2 * covered.length > row.length;
}

/** The rows that follow a line at this spacing, which is negative for those above it. */
function rowsBeyond(pixels: Pixels, line: readonly Cell[], down: number): Cell[][] {
  const rows: Cell[][] = [];
  const rowAt = (y: number) => line.map(({ place }) => cellAt(pixels, { ...place, y }));
  const isWhole = (row: Cell[]) => row.every((cell) => cell.isClear) && !isKeyboard(row);
  let { y } = (line[0] as Cell).place;
  while (rows.length < MOST_ROWS) {
    const row = rowAt(y + down);
    const clear = clearIn(row);
    if (isKeyboard(row)) break;
    const shaped = row.filter((cell) => cell.hasShape);
    if (clear.length < 2 && shaped.length < row.length - 1) {
      const isCut = isCutOff(pixels, row);
      const isHidden = !isCut && (isCovered(pixels, row, down) || isWhole(rowAt(y + 2 * down)));
      if (isCut || isHidden) rows.push(row);
      if (!isHidden) break;
      y += down;
      continue;
    }
    y = medianOf((clear[1] ? clear : shaped).map(({ glyph }) => (glyph as Spot).y));
    rows.push(clear.length < row.length ? rowAt(y) : row);
  }
  return rows;
}

/** Whether a tile stands here that is filled as one of `others` is, and not as the gap beside it. */
function isTile(pixels: Pixels, { place }: Cell, inward: number, others: readonly Cell[]): boolean {
  // Its inner side, which is the last to be covered or cropped.
  const side = place.x + 0.33 * inward;
  if (side < 0 || side >= pixels.width) return false;
  const [fill, gap] = [side, place.x + 0.5 * inward].map((x) => colourAt(pixels, x, place.y)) as [
    Colour,
    Colour,
  ];
  const beyond = colourAt(pixels, side, place.y - 0.5 * Math.abs(inward));
  const standsOut = distance(fill, gap) > STANDS_OUT || distance(fill, beyond) > STANDS_OUT;
  return standsOut && others.some((other) => distance(other.fill, fill) < SAME_FILL);
}

/**
 * The rows with every column that the board has, legible or not. Something that happens to stand
 * beside one row is no column.
 */
function withEveryColumn(pixels: Pixels, { rows: found, pitch }: Grid): Cell[][] {
  const known = clearIn(found.flat());
  const isLettered = found.map((row) => row.some((cell) => cell.hasShape));
  const isColumn = (column: Cell[], inward: number) => {
    const cells = column.filter((_, row) => isLettered[row]);
    const isFilled = (cell: Cell) =>
      cell.isClear || (cell.hasShape && cells.length > 1) || isTile(pixels, cell, inward, known);
    const filled = cells.filter(isFilled).length;
    // The last row may be only half typed.
    const isUntyped = inward < 0 && cells.length > 1 && !cells.at(-1)?.glyph;
    return 2 * filled > cells.length - Number(isUntyped) || clearIn(cells).length > 1;
  };
  const columns = (found[0] ?? []).map((_, i) => found.map((row) => row[i] as Cell));
  // Each end in turn, with the columns reversed between.
  for (const outward of [pitch, -pitch]) {
    const count = columns.length;
    while (columns.length > 0 && !isColumn(columns.at(-1) as Cell[], -outward)) columns.pop();
    const isOpen = columns.length === count;
    while (isOpen && columns.length > 0 && columns.length <= LIMITS.length.max) {
      const last = columns.at(-1) as Cell[];
      const next = last.map(({ place }) => cellAt(pixels, { ...place, x: place.x + outward }));
      if (!isColumn(next, -outward)) break;
      columns.push(next);
    }
    columns.reverse();
  }
  return found.map((_, row) => columns.map((column) => column[row] as Cell));
}

export function gridFrom(pixels: Pixels, found: LetterLine): Grid | undefined {
  const { rows: [line] = [], pitch = 0 } = rowFrom(pixels, found) ?? {};
  if (!line) return undefined;
  const down = found.down ?? pitch;
  const above = rowsBeyond(pixels, line, -down).reverse();
  const rows = withEveryColumn(pixels, {
    rows: [...above, line, ...rowsBeyond(pixels, line, down)],
    pitch,
  });
  const length = rows[0]?.length ?? 0;
  return length < LIMITS.length.min || length > LIMITS.length.max ? undefined : { rows, pitch };
}
