import type { Mark } from "@wordie/core";
import type { Cell, Grid } from "./grid.ts";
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
  /** Orange or blue, which games use either way round. */
  isEitherMark: boolean;
}

/** The played rows of a board, each cell with its mark. */
export type MarkedGrid = MarkedCell[][];

/** Colourfulness, as a share of the board's range of brightness, which dimming shrinks alike. */
const GREY = { surely: 0.08, below: 0.115, never: 0.15 };
/** In degrees. Orange, the right place in high contrast, lies just short of yellow. */
const HUE = { orange: 5, yellow: 36, green: 72, blue: 176, violet: 255, red: 335 };
/** How far apart two tiles of one mark may be, as a share of that same range. */
const UNLIKE = { fill: 0.1, ink: 0.25 };

/** Less the little that rounding gives any grey. */
const chromaOf = (colour: Colour) => Math.max(...colour) - Math.min(...colour) - 2;

function hueOf([red, green, blue]: Colour): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((angle * 180) / Math.PI + 360) % 360;
}

/** Just beside the board; between its columns, if the picture is cropped too close for that. */
function pageColour(pixels: Pixels, { rows, pitch }: Grid): Colour {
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

/** A colour less its brightness, which a thin stroke or a dimmed screen changes. */
function tintIn(colour: Colour): Colour {
  const level = brightnessOf(colour);
  return [colour[0] - level, colour[1] - level, colour[2] - level];
}

/**
 * A board draws each mark in one way. Where it seems not to, it says something that was not
 * understood, as by the colour of its letters, so each cell that is unlike its kind is in doubt.
 */
function withOddOnesDoubted(board: MarkedGrid, range: number): MarkedGrid {
  const inkOf = ({ glyph }: Cell) => tintIn(glyph?.ink ?? [0, 0, 0]);
  const lookOf = (mark: Mark) => {
    const cells = board.flat().filter((cell) => cell.isClear && cell.mark === mark);
    return {
      fill: medianColour(cells.map(({ fill }) => fill)),
      ink: medianColour(cells.map(inkOf)),
    };
  };
  const looks = { B: lookOf("B"), Y: lookOf("Y"), G: lookOf("G") };
  const isUsual = (cell: MarkedCell) =>
    distance(cell.fill, looks[cell.mark].fill) < UNLIKE.fill * range &&
    distance(inkOf(cell), looks[cell.mark].ink) < UNLIKE.ink * range;
  return board.map((row) =>
    row.map((cell) => ({ ...cell, isMarkClear: cell.isMarkClear && isUsual(cell) })),
  );
}

/** Each played row with its marks. A row that is typed but not yet entered has none. */
export function markedRows(pixels: Pixels, grid: Grid): MarkedGrid {
  const page = pageColour(pixels, grid);
  const clear = grid.rows.flat().filter((cell) => cell.isClear);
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
  const isRed = (cell: Cell) => {
    const hue = hueOf(cell.fill);
    return tintOf(cell) > GREY.never && (hue >= HUE.red || hue < HUE.orange);
  };
  // SUTOM, the French game, gives the first letter, and has red for the right place and no grey.
  const entered = grid.rows.filter((row, i) => i < grid.rows.length - 1 || row.some(isRed));
  const isSutom =
    entered.length > 0 &&
    !hasGreen &&
    hues.length === clear.length &&
    entered.every((row) => isRed(row[0] as Cell));

  function markOf(cell: Cell): [Mark, boolean] {
    const [tint, hue] = [tintOf(cell), hueOf(cell.fill)];
    if (isSutom) return isRed(cell) ? ["G", true] : [hue < HUE.green ? "Y" : "B", hue < HUE.violet];
    if (tint < GREY.below) return ["B", tint < GREY.surely];
    if (hue < HUE.orange || hue >= HUE.violet) return ["B", false];
    const isVivid = tint > GREY.never;
    if (hue >= HUE.green) return [hue < HUE.blue ? "G" : "Y", isVivid && hasGreen !== hasBlue];
    if (hasGreen !== hasBlue) return [hasGreen ? "Y" : "G", isVivid];
    return [
      hue < HUE.yellow ? "G" : "Y",
      isVivid && (hue < HUE.yellow - 6 || hue > HUE.yellow + 2),
    ];
  }

  const rows = (isSutom ? entered : grid.rows).map((row) =>
    row.map((cell) => {
      const [mark, isMarkClear] = markOf(cell);
      const isWarm = hueOf(cell.fill) < HUE.green;
      const isEitherMark = !isSutom && mark === (isWarm ? "G" : "Y");
      return { ...cell, mark, isMarkClear: isMarkClear && cell.isClear, isEitherMark };
    }),
  );
  function isPlayed(row: MarkedCell[], index: number): boolean {
    // It is covered or cut off, and has been found by its tiles.
    if (!row.some((cell) => cell.hasShape)) return true;
    const lettered = row.some((cell) => cell.isClear) ? row.filter((cell) => cell.isClear) : row;
    if (lettered.some((cell) => cell.mark !== "B" || tintOf(cell) > GREY.never)) return true;
    const fill = medianColour(lettered.map((cell) => cell.fill));
    if (distance(fill, page) < 0.04 * range) return false;
    const greys = rows.slice(0, index).flatMap((above) => above.filter(isGrey));
    const apart = medianOf(greys.map((grey) => distance(grey.fill, fill)));
    const outlined = lettered.filter((cell) => isOutlined(pixels, cell, grid.pitch, page));
    return apart < 0.2 * range && 2 * outlined.length <= lettered.length;
  }
  // Some games give an absent letter no fill, so a row before a played one was played too.
  const [first, last] = [rows.findIndex(isPlayed), rows.findLastIndex(isPlayed)];
  const isLikeGreys = (row: MarkedCell[]) =>
    row.every(
      (cell) =>
        cell.isClear &&
        rows
          .slice(first, last + 1)
          .flat()
          .some((other) => isGrey(other) && distance(other.fill, cell.fill) < UNLIKE.fill * range),
    );
  const played = rows.filter((row, i) => i <= last && (i >= first || isLikeGreys(row)));
  const won = played.findIndex((row) => row.every(({ mark }) => mark === "G"));
  return withOddOnesDoubted(won < 0 ? played : played.slice(0, won + 1), range);
}

const isGrey = ({ mark, isMarkClear }: MarkedCell) => mark === "B" && isMarkClear;
