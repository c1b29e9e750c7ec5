import { type Glyph, glyphAt } from "./glyph.ts";
import { LETTERS, likenessOf } from "./letters.ts";
import { type Colour, colourAt, medianColour, type Pixels } from "./pixels.ts";
import type { Spot } from "./seeds.ts";

/** One place of a board, as it looks. */
export interface Cell {
  place: Spot;
  fill: Colour;
  glyph: Glyph | undefined;
  /** To each capital; all 0 where there is no shape. */
  likeness: number[];
  /** Whether it holds a whole capital, of the board's size and in its place. */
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

export function cellAt(pixels: Pixels, place: Spot): Cell {
  const glyph = glyphAt(pixels, place);
  const likeness = glyph ? likenessOf(glyph.strokes) : Array(LETTERS.length).fill(0);
  const { x, y, height } = place;
  if (glyph && glyph.height > 1.1 * height && glyph.y > y + 0.03 * height) {
    for (const letter of HANGING) likeness[LETTERS.indexOf(letter)] += HANGING_BONUS;
  }
  const isClear =
    glyph !== undefined &&
    Math.max(...likeness) >= LEAST_LIKENESS &&
    glyph.height > 0.84 * height &&
    glyph.height < 1.4 * height &&
    Math.abs(glyph.x - x) < 0.35 * height &&
    Math.abs(glyph.y - y) < 0.3 * height;
  return { place, fill: fillAround(pixels, place), glyph, likeness, isClear };
}
