import { stripVTControlCharacters } from "node:util";

const NARROW = /^[ -\u02ff\u2010-\u22ff\u2500-\u25fc]*$/;
const WIDE =
  "[\\p{Emoji_Presentation}\\u1100-\\u115f\\u2e80-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff\\uff00-\\uff60\\u{20000}-\\u{3fffd}]";

/** The columns that text takes, colours aside. Near enough for a clue in any script. */
export function widthOf(text: string): number {
  const bare = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  if (NARROW.test(bare)) return bare.length;
  return [...bare.replace(/[\p{Mn}\p{Cf}]/gu, "").replace(new RegExp(WIDE, "gu"), "  ")].length;
}

/** Fills lines with as many pieces as fit. */
export function flow(pieces: readonly string[], width: number, gap = " "): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last === undefined || widthOf(last + gap + piece) > width) lines.push(piece);
    else lines[lines.length - 1] = last + gap + piece;
  }
  return lines;
}

/** Breaks uncoloured text at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const pieces = (word: string) => (widthOf(word) > width ? flow([...word], width, "") : word);
  return flow(text.split(" ").flatMap(pieces), width);
}

/** Pads text on both sides to a width. */
export function centre(text: string, width: number): string {
  const spare = Math.max(0, width - widthOf(text));
  return " ".repeat(Math.floor(spare / 2)) + text + " ".repeat(Math.ceil(spare / 2));
}

/** Pads lines to one width, so that centring them keeps their left edges in line. */
export function block(lines: readonly string[]): string[] {
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
  return lines.map((line) => line + " ".repeat(width - widthOf(line)));
}
