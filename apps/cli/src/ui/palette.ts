import type { Mark, Row } from "@wordie/core";

/** Bits of colour: 1 for none, 4 for the first sixteen, 8 or more for all that we use. */
function colourDepth(): number {
  const { FORCE_COLOR, NO_COLOR, ...env } = process.env;
  const own = process.stdout.isTTY ? process.stdout.getColorDepth(env) : 1;
  if (!FORCE_COLOR) return NO_COLOR ? 1 : own;
  if (FORCE_COLOR === "0" || FORCE_COLOR === "false") return 1;
  return own > 1 ? own : 8;
}

/** A console's font lacks most of our signs, whatever its encoding. No locale at all says nothing. */
export function hasUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG, TERM = "" } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return (!locale || /utf-?8/i.test(locale)) && !/^(vt\d|linux)/.test(TERM);
}

const SIGNS = "╭╮╰╯┌┐└┘┏┓┗┛┯┻╔╗╚╝─━═│┃║▄▀█·✓×…‹›↑↓←→";
const ASCII = "++++++++++++++####--=||#  #.*x~<>^v<>";
const ANY_SIGN = new RegExp(`[${SIGNS}]`, "g");

/** A line with each of our signs as one that the terminal has, of the same width. */
export function drawable(line: string): string {
  return hasUnicode() ? line : line.replace(ANY_SIGN, (sign) => ASCII.charAt(SIGNS.indexOf(sign)));
}

type Paint = (text: string) => string;

export interface Palette {
  /** When false, every function but `tile` and `row` gives its text back as it is. */
  colour: boolean;
  /** Whether colour alone tells marks apart. A terminal said to have sixteen may have none. */
  rich: boolean;
  highContrast: boolean;
  /** Whether Hangman has balloons in place of the gallows. */
  gentle: boolean;
  /** Text on a mark's colour. */
  mark: Record<Mark, Paint>;
  /** Text in a mark's colour, on the terminal's own background: for bars and blocks. */
  ink: Record<Mark, Paint>;
  /** Text on the colour of a tile or key that has no mark yet. */
  unmarked: Paint;
  bold: Paint;
  dim: Paint;
  inverse: Paint;
  /** Three columns. Unless `rich`: `[A]` in place, `(A)` elsewhere, ` a ` absent. */
  tile(letter: string, mark: Mark): string;
  /** A guess as tiles. Without colour, as `CRANE BYBBG`. */
  row(row: Row): string;
}

type Pair = readonly [background: number, text: number];
type Scheme = Record<Mark | "unmarked", Pair>;

/**
 * From the 256 colours that themes leave alone. Each pair has a contrast of 4.5 or more, and each
 * background shows on both black and white.
 */
const RICH: Scheme = { G: [28, 231], Y: [220, 16], B: [240, 231], unmarked: [252, 16] };
const RICH_CONTRAST: Scheme = { ...RICH, G: [208, 16], Y: [75, 16] };
const BASIC: Scheme = { G: [2, 0], Y: [3, 0], B: [0, 7], unmarked: [7, 0] };
const BASIC_CONTRAST: Scheme = { ...BASIC, G: [3, 0], Y: [6, 0] };

export function bracketed(letter: string, mark: Mark): string {
  if (mark === "B") return ` ${letter.toLowerCase()} `;
  return mark === "G" ? `[${letter.toUpperCase()}]` : `(${letter.toUpperCase()})`;
}

export function paletteFor(
  { highContrast = false, gentle = false }: { highContrast?: boolean; gentle?: boolean },
  depth = colourDepth(),
): Palette {
  const [colour, rich] = [depth > 1, depth >= 8];
  const [usual, contrasting] = rich ? [RICH, RICH_CONTRAST] : [BASIC, BASIC_CONTRAST];
  const pairs = highContrast ? contrasting : usual;
  const style = (codes: string): Paint => {
    return (text) => (colour && text ? `\x1b[${codes}m${text}\x1b[0m` : text);
  };
  // Among the first sixteen, bold black shows as grey.
  const filled = ([background, text]: Pair) =>
    style(rich ? `1;38;5;${text};48;5;${background}` : `3${text};4${background}`);
  const byMark = (paint: (pair: Pair) => Paint) => ({
    G: paint(pairs.G),
    Y: paint(pairs.Y),
    B: paint(pairs.B),
  });
  const mark = byMark(filled);
  const tile = (letter: string, shown: Mark) =>
    mark[shown](rich ? ` ${letter.toUpperCase()} ` : bracketed(letter, shown));
  return {
    colour,
    rich,
    highContrast,
    gentle,
    mark,
    ink: byMark(([background]) => style(rich ? `38;5;${background}` : `3${background}`)),
    unmarked: filled(pairs.unmarked),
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
