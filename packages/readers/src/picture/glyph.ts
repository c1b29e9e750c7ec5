/** Cuts one letter out of a picture, and measures its strokes. */
import type { Spot } from "./letter-lines.ts";
import {
  type Box,
  type Colour,
  colourAt,
  forEachBlob,
  type Pixels,
  type Plane,
  sampled,
} from "./pixels.ts";

export interface Glyph extends Spot {
  strokes: Float32Array;
  /** The letter's brightness less its tile's. */
  contrast: number;
  ink: Colour;
  /** Whether something stands just above it, as on an Ñ. */
  hasAccent: boolean;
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

/** From brightness to ink, 0 to 1. The faintest fifth is dropped: JPEG leaves its ripples there. */
function toInk({ values }: Plane, ground: number, contrast: number): void {
  for (let at = 0; at < values.length; at++) {
    const ink = ((values[at] as number) - ground) / contrast;
    values[at] = Math.min(1, Math.max(0, (ink - 0.2) / 0.65));
  }
}

/** Wipes all but the letter: its tile's edge, a bracket beside it, a notice laid over it. */
function isolate({ values }: Plane): (Box & { hasAccent: boolean }) | undefined {
  let letter: Box | undefined;
  let hasAccent = false;
  const mask = new Uint8Array(values.length);
  for (let at = 0; at < mask.length; at++) if ((values[at] as number) > INKED) mask[at] = 1;
  forEachBlob(mask, WIDE, (box, points) => {
    const { left, top, right, bottom } = box;
    // A cedilla or the tail of a Q may hang out of the window.
    const standsInLine = Math.abs(top - (HIGH - LETTER) / 2) < 3;
    const isInside = left > 0 && top > 0 && right < WIDE && (bottom < HIGH || standsInLine);
    const astray = Math.max(Math.abs(left + right - WIDE), Math.abs(top + bottom - HIGH)) / 2;
    const [wide, tall] = [right - left, bottom - top];
    const isSlab = wide > 1.35 * tall && tall > LETTER / 2 && points.length > 0.78 * wide * tall;
    const isAbove = bottom > 2 && bottom <= (HIGH - LETTER) / 2 + 1;
    const isAccent = isAbove && left > WIDE / 5 && right < WIDE - WIDE / 5 && points.length > 3;
    hasAccent ||= isAccent;
    if (!isInside || isAccent || isSlab || astray > 0.5 * LETTER || points.length < 8) {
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
  return letter && { ...letter, hasAccent };
}

/** The mean colour of the middle of a letter's strokes. */
function inkOf(pixels: Pixels, { values }: Plane, window: Box, letter: Box): Colour {
  const scale = (window.right - window.left) / WIDE;
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let y = letter.top; y < letter.bottom; y += 2) {
    for (let x = letter.left; x < letter.right; x++) {
      if ((values[y * WIDE + x] as number) < 0.9) continue;
      const at = colourAt(pixels, window.left + (x + 0.5) * scale, window.top + (y + 0.5) * scale);
      red += at[0];
      green += at[1];
      blue += at[2];
      count++;
    }
  }
  return count > 0 ? [red / count, green / count, blue / count] : [0, 0, 0];
}

/** The shape of about this height that stands at about this place, if one does. */
export function glyphAt(pixels: Pixels, { x, y, height }: Spot): Glyph | undefined {
  const scale = height / LETTER;
  const [left, top] = [x - (WIDE / 2) * scale, y - (HIGH / 2) * scale];
  const box = { left, top, right: left + WIDE * scale, bottom: top + HIGH * scale };
  // Most places that are tried are empty, which three lines across them show.
  const lines = sampled(
    pixels,
    { ...box, top: y - height / 2, bottom: y + height / 2 },
    WIDE,
    3,
  ).values;
  if (Math.max(...lines) - Math.min(...lines) < LEAST_CONTRAST) return undefined;
  const plane = sampled(pixels, box, WIDE, HIGH);
  const [ground = 0] = levelsIn(plane, WHOLE, [0.5]);
  const [dark = 0, light = 0] = levelsIn(plane, MIDDLE, [0.03, 0.97]);
  const contrast = (light - ground > ground - dark ? light : dark) - ground;
  if (Math.abs(contrast) < LEAST_CONTRAST) return undefined;
  toInk(plane, ground, contrast);
  const letter = isolate(plane);
  if (!letter) return undefined;
  return {
    x: left + ((letter.left + letter.right) / 2) * scale,
    y: top + ((letter.top + letter.bottom) / 2) * scale,
    height: (letter.bottom - letter.top) * scale,
    strokes: strokesOf(plane, letter),
    contrast,
    ink: inkOf(pixels, plane, box, letter),
    hasAccent: letter.hasAccent,
  };
}

const ZONES = 5;
const DIRECTIONS = 8;
export const STROKES = ZONES * ZONES * DIRECTIONS;
/** An I is not stretched to the width of other letters, or its faintest edge would decide. */
const LEAST_WIDTH = 0.5;

/**
 * Which way a letter's edges face in each part of its box, as a vector of length 1. Unlike its
 * pixels, that changes little with weight, size and typeface.
 */
function strokesOf({ width, height, values }: Plane, box: Box): Float32Array {
  const strokes = new Float32Array(STROKES);
  const tall = box.bottom - box.top + 1;
  const wide = Math.max(box.right - box.left + 1, LEAST_WIDTH * tall);
  const [left, top] = [(box.left + box.right - wide) / 2, box.top - 0.5];
  const zoneOf = (share: number) => Math.min(ZONES - 1.001, Math.max(0, share * ZONES - 0.5));
  const add = (zone: number, way: number, weight: number) => {
    const first = Math.floor(way);
    const rest = way - first;
    const one = zone * DIRECTIONS + (first % DIRECTIONS);
    const other = zone * DIRECTIONS + ((first + 1) % DIRECTIONS);
    strokes[one] = (strokes[one] as number) + weight * (1 - rest);
    strokes[other] = (strokes[other] as number) + weight * rest;
  };
  for (let y = Math.max(1, box.top - 2); y < Math.min(height - 1, box.bottom + 2); y++) {
    const v = zoneOf((y + 0.5 - top) / tall);
    const lower = v - Math.floor(v);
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
      const later = u - Math.floor(u);
      // Each edge is shared among the four zones around it.
      for (let corner = 0; corner < 4; corner++) {
        const share = (corner & 1 ? later : 1 - later) * (corner & 2 ? lower : 1 - lower);
        add(zone + (corner & 1) + (corner >> 1) * ZONES, way, size * share);
      }
    }
  }
  // The root lets a short stroke, such as the tail of a Q, count beside a long one.
  const total = strokes.reduce((sum, value) => sum + value, 0) || 1;
  return strokes.map((value) => Math.sqrt(value / total));
}
