/** Finds where a board may be: shapes the size of capitals, in lines. */
import { forEachBlob, medianOf, type Plane } from "./pixels.ts";

/** The middle and height of something the size and shape of a capital. */
export interface Spot {
  x: number;
  y: number;
  height: number;
}

/** Spots in a line, evenly and widely spaced, as the letters of a row are and those of text not. */
export interface LetterLine {
  spots: Spot[];
  /** How far it is to the nearest such spots above or below. */
  down: number | undefined;
}

/** From one letter to the next, in letter heights. The Times' is 3; the terminal's, up to 5. */
const PITCH = { min: 1.5, max: 7 };
const LEAST_HEIGHT = 5;
const MOST_SPOTS = 8000;

/** The outlines of whatever differs from its surroundings by `contrast`, from top to bottom. */
function spotsIn({ width, height, values }: Plane, contrast: number): Spot[] {
  const edges = new Uint8Array(width * height);
  for (let at = 0; at < edges.length - width; at++) {
    const here = values[at] as number;
    const across = Math.abs((values[at + 1] as number) - here);
    if (across > contrast || Math.abs((values[at + width] as number) - here) > contrast) {
      edges[at] = 1;
    }
  }
  const spots: Spot[] = [];
  forEachBlob(edges, width, ({ left, top, right, bottom }) => {
    const tall = bottom - top - 1;
    if (tall < LEAST_HEIGHT || right - left > 2.2 * tall) return;
    spots.push({ x: (left + right + 1) / 2, y: (top + bottom + 1) / 2, height: tall });
  });
  const tallest = spots.sort((a, b) => b.height - a.height).slice(0, MOST_SPOTS);
  return tallest.sort((a, b) => a.y - b.y);
}

export const areAlike = (a: Spot, b: Spot) =>
  a.height < 1.3 * b.height && b.height < 1.3 * a.height;

/** Each spot's nearest like on its right, if that is as far off as the next tile would be. */
function neighboursOf(spots: readonly Spot[]): Map<Spot, Spot> {
  const next = new Map<Spot, Spot>();
  for (const [i, spot] of spots.entries()) {
    let nearest: Spot | undefined;
    for (const way of [-1, 1]) {
      for (let j = i + way; ; j += way) {
        const other = spots[j];
        if (!other || Math.abs(other.y - spot.y) > 0.25 * spot.height) break;
        const isNearer = other.x > spot.x && other.x < (nearest?.x ?? Infinity);
        if (isNearer && areAlike(spot, other)) nearest = other;
      }
    }
    const pitch = ((nearest?.x ?? 0) - spot.x) / spot.height;
    if (nearest && pitch >= PITCH.min && pitch <= PITCH.max) next.set(spot, nearest);
  }
  return next;
}

function downFrom(line: readonly Spot[], spots: readonly Spot[], pitch: number) {
  const gaps = line.flatMap((spot) => {
    const inColumn = spots
      .filter((other) => Math.abs(other.x - spot.x) < 0.35 * spot.height && areAlike(spot, other))
      .map((other) => Math.abs(other.y - spot.y))
      .filter((gap) => gap > 1.2 * spot.height && gap < 1.6 * pitch);
    return inColumn.length > 0 ? Math.min(...inColumn) : [];
  });
  return gaps.length >= 2 ? medianOf(gaps) : undefined;
}

/** The `most` likeliest beginnings of a board, largest first. */
export function linesIn(plane: Plane, contrast: number, most: number): LetterLine[] {
  const spots = spotsIn(plane, contrast);
  const next = neighboursOf(spots);
  const lines: { spots: Spot[]; pitch: number }[] = [];
  const taken = new Set<Spot>();
  for (const [first, second] of [...next].sort(([a], [b]) => a.x - b.x)) {
    if (taken.has(first)) continue;
    const [line, pitch] = [[first], second.x - first.x];
    for (let spot: Spot | undefined = second; spot; spot = next.get(spot)) {
      if (Math.abs(spot.x - (line.at(-1) as Spot).x - pitch) > 0.15 * pitch) break;
      line.push(spot);
    }
    if (line.length < 3) continue;
    for (const spot of line) taken.add(spot);
    lines.push({ spots: line, pitch });
  }
  const sizeOf = (line: Spot[]) => line.reduce((sum, spot) => sum + spot.height, 0);
  return lines
    .sort((a, b) => sizeOf(b.spots) - sizeOf(a.spots))
    .slice(0, most)
    .map((line) => ({ spots: line.spots, down: downFrom(line.spots, spots, line.pitch) }));
}
