import type { Box } from "./pixels.ts";

/**
 * Calls back with each group of set points that touch, also at a corner, and clears them. The box
 * ends after its last point; `points` is valid only during the call.
 */
export function forEachBlob(
  mask: Uint8Array,
  width: number,
  visit: (box: Box, points: Int32Array) => void,
): void {
  const queue = new Int32Array(mask.length);
  const height = mask.length / width;
  for (let start = mask.indexOf(1); start >= 0; start = mask.indexOf(1, start)) {
    const box = { left: width, top: Math.floor(start / width), right: 0, bottom: 0 };
    let count = 1;
    queue[0] = start;
    mask[start] = 0;
    for (let next = 0; next < count; next++) {
      const x = (queue[next] as number) % width;
      const y = ((queue[next] as number) - x) / width;
      if (x < box.left) box.left = x;
      if (x >= box.right) box.right = x + 1;
      if (y >= box.bottom) box.bottom = y + 1;
      for (let v = Math.max(0, y - 1); v <= y + 1 && v < height; v++) {
        for (let u = Math.max(0, x - 1); u <= x + 1 && u < width; u++) {
          if (mask[v * width + u] === 0) continue;
          mask[v * width + u] = 0;
          queue[count++] = v * width + u;
        }
      }
    }
    visit(box, queue.subarray(0, count));
  }
}
