import { forEachBlob } from "./blobs.ts";
import { type Box, type Pixels, type Plane, sampled } from "./pixels.ts";
import type { Spot } from "./seeds.ts";
import { strokesOf } from "./strokes.ts";

export interface Glyph extends Spot {
  strokes: Float32Array;
  /** The letter's brightness less its tile's. */
  contrast: number;
}

/** A letter is looked at in a window of this many points, at this height. */
const [WIDE, HIGH, LETTER] = [46, 38, 22];
const LEAST_CONTRAST = 10;
const INKED = 0.42;

const WHOLE = { left: 0, top: 0, right: WIDE, bottom: HIGH };
const MIDDLE = { left: 15, top: 10, right: WIDE - 15, bottom: HIGH - 10 };

/** The brightness that each of these shares of a box's points lie below. */
function levelsIn({ values }: Plane, box: Box, shares: readonly number[]): number[] {
  const counts = new Uint16Array(256);
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      const level = Math.round(values[y * WIDE + x] as number);
      counts[level] = (counts[level] as number) + 1;
    }
  }
  return shares.map((share) => {
    let [level, left] = [-1, share * (box.right - box.left) * (box.bottom - box.top)];
    while (left > 0 && level < 255) left -= counts[++level] as number;
    return level;
  });
}

/** Wipes all but the letter: its tile's edge, a bracket beside it, a notice laid over it. */
function isolate({ values }: Plane): Box | undefined {
  let letter: Box | undefined;
  const mask = new Uint8Array(values.length);
  for (let at = 0; at < mask.length; at++) if ((values[at] as number) > INKED) mask[at] = 1;
  forEachBlob(mask, WIDE, (box, points) => {
    const { left, top, right, bottom } = box;
    const isInside = left > 0 && top > 0 && right < WIDE && bottom < HIGH;
    const astray = Math.max(Math.abs(left + right - WIDE), Math.abs(top + bottom - HIGH)) / 2;
    const [wide, tall] = [right - left, bottom - top];
    const isSlab = wide > 1.35 * tall && tall > LETTER / 2 && points.length > 0.78 * wide * tall;
    if (!isInside || isSlab || astray > 0.5 * LETTER || points.length < 8) {
      for (const at of points) values[at] = 0;
      return;
    }
    letter = {
      left: Math.min(left, letter?.left ?? left),
      top: Math.min(top, letter?.top ?? top),
      right: Math.max(right, letter?.right ?? right),
      bottom: Math.max(bottom, letter?.bottom ?? bottom),
    };
  });
  return letter;
}

/** The shape of about this height that stands at about this place, if one does. */
export function glyphAt(pixels: Pixels, { x, y, height }: Spot): Glyph | undefined {
  const scale = height / LETTER;
  const [left, top] = [x - (WIDE / 2) * scale, y - (HIGH / 2) * scale];
  const box = { left, top, right: left + WIDE * scale, bottom: top + HIGH * scale };
  const plane = sampled(pixels, box, WIDE, HIGH);
  const { values } = plane;
  const [ground = 0] = levelsIn(plane, WHOLE, [0.5]);
  const [dark = 0, light = 0] = levelsIn(plane, MIDDLE, [0.04, 0.96]);
  const contrast = (light - ground > ground - dark ? light : dark) - ground;
  if (Math.abs(contrast) < LEAST_CONTRAST) return undefined;
  for (let at = 0; at < values.length; at++) {
    // The faintest fifth is dropped: it is where JPEG leaves its ripples.
    const ink = ((values[at] as number) - ground) / contrast;
    values[at] = Math.min(1, Math.max(0, (ink - 0.2) / 0.65));
  }
  const letter = isolate(plane);
  if (!letter) return undefined;
  return {
    x: left + ((letter.left + letter.right) / 2) * scale,
    y: top + ((letter.top + letter.bottom) / 2) * scale,
    height: (letter.bottom - letter.top) * scale,
    strokes: strokesOf(plane, letter),
    contrast,
  };
}
