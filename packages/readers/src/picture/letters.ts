import packed, { capitals } from "../../generated/templates.js";
import { STROKES } from "./glyph.ts";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const A = LETTERS.charCodeAt(0);

/** A byte a stroke, and for each template the factor that scales it to length 1. */
let templates: { bytes: Uint8Array; scales: number[] } | undefined;

function unpacked() {
  const bytes = new Uint8Array(packed.length);
  const scales: number[] = [];
  for (let start = 0; start < bytes.length; start += STROKES) {
    let squares = 0;
    for (let at = start; at < start + STROKES; at++) {
      const stroke = packed.charCodeAt(at) - A;
      bytes[at] = stroke;
      squares += stroke * stroke;
    }
    scales.push(1 / Math.sqrt(squares));
  }
  return { bytes, scales };
}

function product(strokes: Float32Array, bytes: Uint8Array, start: number): number {
  let sum = 0;
  for (let i = 0; i < STROKES; i++) sum += (bytes[start + i] as number) * (strokes[i] as number);
  return sum;
}

/** How much a shape is like each capital, in the typeface that suits it best: from 0 to 1. */
export function likenessOf(strokes: Float32Array): number[] {
  templates ??= unpacked();
  const { bytes, scales } = templates;
  const likeness: number[] = Array(LETTERS.length).fill(0);
  for (let i = 0; i < scales.length; i++) {
    const letter = capitals.charCodeAt(i % capitals.length) - A;
    const cosine = product(strokes, bytes, i * STROKES) * (scales[i] as number);
    if (cosine > (likeness[letter] as number)) likeness[letter] = cosine;
  }
  return likeness;
}

export function likeliest(likeness: readonly number[]): string {
  return LETTERS.charAt(likeness.indexOf(Math.max(...likeness)));
}
