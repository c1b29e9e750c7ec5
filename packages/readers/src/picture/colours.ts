import type { Mark } from "@wordie/core";
import type { Cell } from "./cell.ts";
import type { Lattice } from "./lattice.ts";
import {
  brightnessOf,
  type Colour,
  colourAt,
  distance,
  medianColour,
  medianOf,
  type Pixels,
} from "./pixels.ts";

export interface MarkedCell extends Cell {
  mark: Mark;
  isMarkClear: boolean;
}

/** Colourfulness, as a share of the board's range of brightness, which dimming shrinks alike. */
const GREY = { surely: 0.08, below: 0.115, never: 0.15 };
/** In degrees. Orange, the right place in high contrast, lies just short of yellow. */
const HUE = { orange: 5, yellow: 36, green: 72, blue: 176, violet: 255 };

/** Less the little that rounding gives any grey. */
const chromaOf = (colour: Colour) => Math.max(...colour) - Math.min(...colour) - 2;

function hueOf([red, green, blue]: Colour): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((angle * 180) / Math.PI + 360) % 360;
}

/** Just beside the board; between its columns, if the picture is cropped too close for that. */
function pageColour(pixels: Pixels, { rows, pitch }: Lattice): Colour {
  const beside = rows.flatMap((row) => {
    const [first, last] = [(row[0] as Cell).place, (row.at(-1) as Cell).place];
    return [first.x - 0.56 * pitch, last.x + 0.56 * pitch].map((x) => ({ x, y: first.y }));
  });
  const spare = 0.05 * pitch;
  const inside = beside.filter(({ x }) => x >= -spare && x < pixels.width + spare);
  const between = rows.flat().map(({ place }) => ({ x: place.x + pitch / 2, y: place.y }));
  return medianColour((inside[0] ? inside : between).map(({ x, y }) => colourAt(pixels, x, y)));
}

/** Whether a line of the letter's own colour, and not the page's, runs round it. */
function isOutlined(pixels: Pixels, cell: Cell, pitch: number, page: Colour): boolean {
  const { place, glyph, fill } = cell;
  if (!glyph) return false;
  const inkOf = (colour: Colour) => (brightnessOf(colour) - brightnessOf(fill)) / glyph.contrast;
  for (let across = Math.ceil(place.height); across < pitch / 2; across++) {
    if (inkOf(colourAt(pixels, place.x + across, place.y)) > 0.3) return inkOf(page) < 0.1;
  }
  return false;
}

/** Each played row with its marks. A row that is typed but not yet entered has none. */
export function markedRows(pixels: Pixels, lattice: Lattice): MarkedCell[][] {
  const page = pageColour(pixels, lattice);
  const clear = lattice.rows.flat().filter((cell) => cell.isClear);
  const inks = clear.map(({ fill, glyph }) => brightnessOf(fill) + (glyph?.contrast ?? 0));
  const levels = [brightnessOf(page), ...inks, ...clear.map(({ fill }) => brightnessOf(fill))];
  const range = Math.max(...levels) - Math.min(...levels);
  // A theme may tint its greys as it tints its page.
  const tintOf = ({ fill: [red, green, blue] }: Cell) =>
    Math.min(
      chromaOf([red, green, blue]),
      chromaOf([red - page[0], green - page[1], blue - page[2]]),
    ) / range;
  const hues = clear.filter((cell) => tintOf(cell) > GREY.never).map(({ fill }) => hueOf(fill));
  const hasGreen = hues.some((hue) => hue >= HUE.green && hue < HUE.blue);
  const hasBlue = hues.some((hue) => hue >= HUE.blue && hue < HUE.violet);

  function markOf(cell: Cell): [Mark, boolean] {
    const [tint, hue] = [tintOf(cell), hueOf(cell.fill)];
    if (tint < GREY.below) return ["B", tint < GREY.surely];
    if (hue < HUE.orange || hue >= HUE.violet) return ["B", false];
    const isVivid = tint > GREY.never;
    if (hue >= HUE.green) return [hue < HUE.blue ? "G" : "Y", isVivid && hasGreen !== hasBlue];
    if (hasGreen !== hasBlue) return [hasGreen ? "Y" : "G", isVivid];
    return [hue < HUE.yellow ? "G" : "Y", isVivid && Math.abs(hue - HUE.yellow) > 2];
  }

  const rows = lattice.rows.map((row) =>
    row.map((cell) => {
      const [mark, isMarkClear] = markOf(cell);
      return { ...cell, mark, isMarkClear: isMarkClear && cell.isClear };
    }),
  );
  function isPlayed(row: MarkedCell[], index: number): boolean {
    const lettered = row.some((cell) => cell.isClear) ? row.filter((cell) => cell.isClear) : row;
    if (lettered.some(({ mark }) => mark !== "B")) return true;
    const fill = medianColour(lettered.map((cell) => cell.fill));
    if (distance(fill, page) < 0.04 * range) return false;
    const greys = rows.slice(0, index).flatMap((above) => above.filter(isGrey));
    const apart = medianOf(greys.map((grey) => distance(grey.fill, fill)));
    const outlined = lettered.filter((cell) => isOutlined(pixels, cell, lattice.pitch, page));
    return apart < 0.2 * range && 2 * outlined.length <= lettered.length;
  }
  const played = rows.filter(isPlayed);
  const won = played.findIndex((row) => row.every(({ mark }) => mark === "G"));
  return won < 0 ? played : played.slice(0, won + 1);
}

const isGrey = ({ mark, isMarkClear }: MarkedCell) => mark === "B" && isMarkClear;
