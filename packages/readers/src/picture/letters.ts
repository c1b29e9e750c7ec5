import packed from "../../generated/templates.js";
import { STROKES } from "./strokes.ts";

export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

let templates: Float32Array | undefined;

/** Each template is a hex digit a stroke. It is scaled to length 1, as a shape's strokes are. */
function unpacked(): Float32Array {
  const values = new Float32Array(packed.length);
  for (let start = 0; start < values.length; start += STROKES) {
    let squares = 0;
    for (let at = start; at < start + STROKES; at++) {
      values[at] = Number.parseInt(packed.charAt(at), 16);
      squares += (values[at] as number) ** 2;
    }
    const length = Math.sqrt(squares);
    for (let at = start; at < start + STROKES; at++) values[at] = (values[at] as number) / length;
  }
  return values;
}

function cosine(strokes: Float32Array, all: Float32Array, start: number): number {
  let product = 0;
  for (let i = 0; i < strokes.length; i++) {
    product += (all[start + i] as number) * (strokes[i] as number);
  }
  return product;
}

/** How much a shape is like each capital, in the typeface that suits it best: from 0 to 1. */
export function likenessOf(strokes: Float32Array): number[] {
  templates ??= unpacked();
  const likeness: number[] = Array(LETTERS.length).fill(0);
  for (let start = 0; start < templates.length; start += STROKES) {
    const letter = (start / STROKES) % LETTERS.length;
    likeness[letter] = Math.max(likeness[letter] as number, cosine(strokes, templates, start));
  }
  return likeness;
}

export function likeliest(likeness: readonly number[]): string {
  return LETTERS.charAt(likeness.indexOf(Math.max(...likeness)));
}
