/** Four bytes a pixel (red, green, blue, alpha), row by row, as in a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export type Colour = readonly [red: number, green: number, blue: number];

/** One number a point, row by row. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** JPEG keeps brightness sharp and blurs hue, so shapes are read from brightness alone. */
export function brightnessOf([red, green, blue]: Colour): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function brightnessAt(data: Pixels["data"], at: number): number {
  return (
    0.3 * (data[at] as number) + 0.59 * (data[at + 1] as number) + 0.11 * (data[at + 2] as number)
  );
}

export function colourAt({ width, height, data }: Pixels, x: number, y: number): Colour {
  const at = 4 * (within(Math.floor(y), height) * width + within(Math.floor(x), width));
  return [data[at] as number, data[at + 1] as number, data[at + 2] as number];
}

function within(index: number, size: number): number {
  return index < 0 ? 0 : index >= size ? size - 1 : index;
}

export function medianOf(values: ArrayLike<number>): number {
  return Float32Array.from(values).sort()[values.length >> 1] ?? 0;
}

export function medianColour(colours: readonly Colour[]): Colour {
  const of = (channel: 0 | 1 | 2) => medianOf(colours.map((colour) => colour[channel]));
  return [of(0), of(1), of(2)];
}

export function distance(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** The whole picture's brightness, each square of `step` pixels as the mean of four of them. */
export function shrunk(pixels: Pixels, step: number): Plane {
  const { data } = pixels;
  const [width, height] = [Math.floor(pixels.width / step), Math.floor(pixels.height / step)];
  const values = new Float32Array(width * height);
  const [across, down] = [4 * (step >> 1), 4 * (step >> 1) * pixels.width];
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = 4 * y * step * pixels.width; x < width; x++, at += 4 * step) {
      const upper = brightnessAt(data, at) + brightnessAt(data, at + across);
      const lower = brightnessAt(data, at + down) + brightnessAt(data, at + down + across);
      values[y * width + x] = (upper + lower) / 4;
    }
  }
  return { width, height, values };
}

/** The brightness of part of the picture, stretched to this many points. Edges are continued. */
export function sampled(pixels: Pixels, box: Box, width: number, height: number): Plane {
  const values = new Float32Array(width * height);
  const [across, down] = [(box.right - box.left) / width, (box.bottom - box.top) / height];
  for (let y = 0; y < height; y++) {
    const atY = box.top + (y + 0.5) * down - 0.5;
    const lower = atY - Math.floor(atY);
    const line = values.subarray(y * width, (y + 1) * width);
    addLine(pixels, Math.floor(atY), box.left + across / 2 - 0.5, across, 1 - lower, line);
    addLine(pixels, Math.floor(atY) + 1, box.left + across / 2 - 0.5, across, lower, line);
  }
  return { width, height, values };
}

/** Adds a share of the brightness along one line of pixels, from `start` and `step` apart. */
function addLine(
  pixels: Pixels,
  y: number,
  start: number,
  step: number,
  share: number,
  to: Float32Array,
): void {
  const { data, width } = pixels;
  const first = within(y, pixels.height) * width;
  for (let i = 0; i < to.length; i++) {
    const x = Math.floor(start + i * step);
    const later = start + i * step - x;
    const left = brightnessAt(data, 4 * (first + within(x, width)));
    const right = brightnessAt(data, 4 * (first + within(x + 1, width)));
    to[i] = (to[i] as number) + share * (left + later * (right - left));
  }
}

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
