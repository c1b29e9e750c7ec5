import { LIMITS } from "@wordie/core";
import { type MarkedCell, markedRows } from "./colours.ts";
import { latticeFrom } from "./lattice.ts";
import { type Pixels, shrunk } from "./pixels.ts";
import { areAlike, type Seed, type Spot, seedsIn } from "./seeds.ts";

export type SeenBoard = MarkedCell[][];

/** Most boards show in a picture shrunk to this many points; a finer look is for the rest. */
const POINTS = { first: 400_000, most: 9_000_000 };
/** Strong edges outlast JPEG's noise; faint ones are all that a dimmed board has. */
const CONTRASTS = [45, 22, 10];
const SEEDS_A_LOOK = 24;

const areOne = (a: Spot, b: Spot) =>
  areAlike(a, b) && Math.hypot(a.x - b.x, a.y - b.y) < a.height / 2;

function enlarged({ spots, down }: Seed, by: number): Seed {
  return {
    spots: spots.map(({ x, y, height }) => ({ x: x * by, y: y * by, height: height * by })),
    down: down && down * by,
  };
}

/** Something that happens to stand beside one row is no column. */
function trimmed(rows: SeenBoard): SeenBoard {
  const isFilled = (i: number) => 2 * rows.filter((row) => row[i]?.isClear).length > rows.length;
  const filled = (rows[0] ?? []).map((_, i) => isFilled(i));
  const [first, end] = [filled.indexOf(true), filled.lastIndexOf(true) + 1];
  if (end - first < LIMITS.length.min || end - first > LIMITS.length.max) return [];
  return rows.map((row) => row.slice(first, end));
}

/** The letters' heights added up, less those of the cells that have none. */
function weightOf(board: SeenBoard): number {
  return board
    .flat()
    .reduce((sum, { place, isClear }) => sum + place.height * (isClear ? 1 : -1), 0);
}

/** The boards in the picture that have its largest letters, the weightiest first. */
export function boardsIn(pixels: Pixels): SeenBoard[] {
  const boards: SeenBoard[] = [];
  const seen: Spot[] = [];
  let leastHeight = 0;

  function follow(seed: Seed): void {
    if (seed.spots.every(({ height }) => height < leastHeight)) return;
    if (seed.spots.every((spot) => seen.some((known) => areOne(known, spot)))) return;
    const lattice = latticeFrom(pixels, seed);
    seen.push(...seed.spots);
    if (!lattice) return;
    seen.push(...lattice.rows.flat().flatMap(({ place, isClear }) => (isClear ? place : [])));
    const board = trimmed(markedRows(pixels, lattice));
    if (weightOf(board) <= 0) return;
    boards.push(board);
    // One row alone may be a title in tiles.
    leastHeight = Math.max(leastHeight, 0.8 * (board[1]?.[0]?.place.height ?? 0));
  }

  const area = pixels.width * pixels.height;
  let step = Math.ceil(Math.sqrt(area / POINTS.first));
  for (; step >= 1 && area / step ** 2 <= POINTS.most && !boards[0]; step >>= 1) {
    const plane = shrunk(pixels, step);
    seen.length = 0;
    for (const contrast of CONTRASTS) {
      for (const seed of seedsIn(plane, contrast, SEEDS_A_LOOK)) follow(enlarged(seed, step));
    }
  }
  return boards.sort((a, b) => weightOf(b) - weightOf(a));
}
