import { averages, byLetter, scale } from "../../generated/templates.js";
import { STROKES } from "./glyph.ts";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** A letter this much less like a shape than another is, on average, wins in no typeface. */
const HOPELESS = 0.12;

/**
 * The cosine between strokes and a template. Each stroke of that is one character, counted from the
 * space, and together they have the length `scale`.
 */
function cosine(strokes: Float32Array, templates: string, index: number): number {
  let sum = 0;
  for (let i = 0, at = index * STROKES; i < STROKES; i++, at++) {
    sum += (templates.charCodeAt(at) - 32) * (strokes[i] as number);
  }
  return sum / scale;
}

/** How much a shape is like each capital, in the typeface that suits it best: from 0 to 1. */
export function likenessOf(strokes: Float32Array): number[] {
  const rough = Array.from(LETTERS, (_, letter) => cosine(strokes, averages, letter));
  const least = Math.max(...rough) - HOPELESS;
  return rough.map((average, letter) => {
    if (average < least) return average;
    const templates = byLetter[letter] as string;
    let best = 0;
    for (let i = 0; i < templates.length / STROKES; i++) {
      best = Math.max(best, cosine(strokes, templates, i));
    }
    return best;
  });
}

export function likeliest(likeness: readonly number[]): string {
  return LETTERS.charAt(likeness.indexOf(Math.max(...likeness)));
}
