import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { drawable } from "./palette.ts";

/** The columns that text fills in a terminal. */
export const widthOf = stringWidth;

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

/** Breaks text at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split("\n");
}

/** Text cut short to a width, with a sign that it was. */
export function fitted(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const kept = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  while (kept.length > 0 && widthOf(kept.join("")) >= width) kept.pop();
  return `${kept.join("")}…`;
}

/** Text with spaces after it, up to a width. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Pads text on both sides to a width. */
export function centre(text: string, width: number): string {
  const spare = Math.max(0, width - widthOf(text));
  return " ".repeat(Math.floor(spare / 2)) + text + " ".repeat(Math.ceil(spare / 2));
}

/** Pads lines to one width, so that centring them keeps their left edges in line. */
export function block(lines: readonly string[]): string[] {
  const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
  return lines.map((line) => padded(line, width));
}

/** The columns that a report may fill: the terminal's, up to a width that is easy to read. */
export function reportWidth(): number {
  return Math.min(process.stdout.columns || 80, 80);
}

export function paragraph(text: string, width: number, indent = ""): string[] {
  return wrap(text, width - indent.length).map((line) => indent + line);
}

/** A share from 0 to 1 as blocks. Any share above nothing shows. */
export function bar(share: number, columns: number): string {
  return drawable("█").repeat(Math.max(share > 0 ? 1 : 0, Math.round(share * columns)));
}
