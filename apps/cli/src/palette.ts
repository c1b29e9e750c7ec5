import type { Mark, Row } from "@wordie/core";
import type { GlobalFlags } from "./flags.ts";

type Paint = (text: string) => string;

export interface Palette {
  /** When false, every function but `tile` and `row` gives its text back as it is. */
  colour: boolean;
  highContrast: boolean;
  /** Text on a mark's colour. */
  mark: Record<Mark, Paint>;
  /** Text in a mark's colour, on the terminal's own background: for bars and blocks. */
  ink: Record<Mark, Paint>;
  /** Text on the colour of a tile or key that has no mark yet. */
  unmarked: Paint;
  bold: Paint;
  dim: Paint;
  inverse: Paint;
  /** Three columns. Without colour: `[A]` in place, `(A)` elsewhere, ` a ` absent. */
  tile(letter: string, mark: Mark): string;
  /** A guess as tiles. Without colour, as `CRANE BYBBG`. */
  row(row: Row): string;
}

/**
 * Background and text, from the 256 colours that themes leave alone. Each pair has a contrast of
 * 4.5 or more, and each background shows on both black and white.
 */
type Pair = readonly [background: number, text: number];
const USUAL: Record<Mark, Pair> = { G: [28, 231], Y: [220, 16], B: [240, 231] };
const HIGH_CONTRAST: Record<Mark, Pair> = { G: [208, 16], Y: [75, 16], B: [240, 231] };
const UNMARKED: Pair = [252, 16];

/** As in Node itself, `FORCE_COLOR` wins over `NO_COLOR`. */
function hasColour(stream: { isTTY?: boolean }): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return !NO_COLOR && TERM !== "dumb" && stream.isTTY === true;
}

export function bracketed(letter: string, mark: Mark): string {
  if (mark === "B") return ` ${letter.toLowerCase()} `;
  return mark === "G" ? `[${letter.toUpperCase()}]` : `(${letter.toUpperCase()})`;
}

export function paletteFor(
  { highContrast = false }: GlobalFlags,
  colour = hasColour(process.stdout),
): Palette {
  const pairs = highContrast ? HIGH_CONTRAST : USUAL;
  const style = (codes: string): Paint => {
    return (text) => (colour && text ? `\x1b[${codes}m${text}\x1b[0m` : text);
  };
  const filled = ([background, text]: Pair) => style(`1;38;5;${text};48;5;${background}`);
  const byMark = (paint: (pair: Pair) => Paint) => ({
    G: paint(pairs.G),
    Y: paint(pairs.Y),
    B: paint(pairs.B),
  });
  const mark = byMark(filled);
  const tile = (letter: string, shown: Mark) =>
    colour ? mark[shown](` ${letter.toUpperCase()} `) : bracketed(letter, shown);
  return {
    colour,
    highContrast,
    mark,
    ink: byMark(([background]) => style(`38;5;${background}`)),
    unmarked: filled(UNMARKED),
    bold: style("1"),
    dim: style("2"),
    inverse: style("7"),
    tile,
    row: ({ guess, marks }) =>
      colour
        ? Array.from(guess, (letter, i) => tile(letter, marks[i] as Mark)).join("")
        : `${guess.toUpperCase()} ${marks}`,
  };
}
