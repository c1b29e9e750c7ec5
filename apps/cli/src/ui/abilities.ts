/** What the terminal can show. */

/** Bits of colour: 1 for none, 4 for the first sixteen, 8 or more for all that we use. */
export function colourDepth(): number {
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
