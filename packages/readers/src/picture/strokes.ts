import type { Box, Plane } from "./pixels.ts";

const ZONES = 5;
const DIRECTIONS = 8;
export const STROKES = ZONES * ZONES * DIRECTIONS;
/** An I is not stretched to the width of other letters, or its faintest edge would decide. */
const LEAST_WIDTH = 0.5;

/**
 * Which way a letter's edges face in each part of its box, as a vector of length 1. Unlike its
 * pixels, that changes little with weight, size and typeface.
 */
export function strokesOf({ width, height, values }: Plane, box: Box): Float32Array {
  const strokes = new Float32Array(STROKES);
  const tall = box.bottom - box.top + 1;
  const wide = Math.max(box.right - box.left + 1, LEAST_WIDTH * tall);
  const [left, top] = [(box.left + box.right - wide) / 2, box.top - 0.5];
  const zoneOf = (share: number) => Math.min(ZONES - 1.001, Math.max(0, share * ZONES - 0.5));
  const add = (zone: number, way: number, weight: number) => {
    const [first, rest] = [Math.floor(way), way % 1];
    const one = zone * DIRECTIONS + (first % DIRECTIONS);
    const other = zone * DIRECTIONS + ((first + 1) % DIRECTIONS);
    strokes[one] = (strokes[one] as number) + weight * (1 - rest);
    strokes[other] = (strokes[other] as number) + weight * rest;
  };
  for (let y = Math.max(1, box.top - 2); y < Math.min(height - 1, box.bottom + 2); y++) {
    const v = zoneOf((y + 0.5 - top) / tall);
    for (let x = Math.max(1, box.left - 2); x < Math.min(width - 1, box.right + 2); x++) {
      const at = y * width + x;
      // Scaled as if the box were square, so that a narrow face has the slants of a wide one.
      const across = ((values[at + 1] as number) - (values[at - 1] as number)) * (wide / tall);
      const down = (values[at + width] as number) - (values[at - width] as number);
      const size = Math.sqrt(across * across + down * down);
      if (size < 0.05) continue;
      const way = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      const u = zoneOf((x + 0.5 - left) / wide);
      const zone = Math.floor(v) * ZONES + Math.floor(u);
      add(zone, way, size * (1 - (u % 1)) * (1 - (v % 1)));
      add(zone + 1, way, size * (u % 1) * (1 - (v % 1)));
      add(zone + ZONES, way, size * (1 - (u % 1)) * (v % 1));
      add(zone + ZONES + 1, way, size * (u % 1) * (v % 1));
    }
  }
  // The root lets a short stroke, such as the tail of a Q, count beside a long one.
  const total = strokes.reduce((sum, value) => sum + value, 0) || 1;
  return strokes.map((value) => Math.sqrt(value / total));
}
