/** Finds the secret in a cell or a line, without the numbering, quotes and asides round it. */

const LETTER = "a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ\\u0300-\\u036f";
const SECRET = new RegExp(`^[${LETTER}]+(?:(?:[ '-]|' | ')[${LETTER}]+)*'?$`);
const LONGEST_CELL = 400;
/** No game deals more letters, so a longer phrase is a sentence. */
export const MOST_LETTERS = 30;

/** "1.", "(2)", "#3", "b)", "iv.", a bullet or a box to tick. */
export const MARKER =
  /^(?:[-*+] \[[ x]?\] |\(?\d{1,4} ?[.):\]–-]+(?![\d.])|#\d+\.?(?=\s)|\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))|[-–—*+>](?=\s)|[-*](?=\p{L}[^*]*$)|[•·◦▪●○■□☐✓✔‣→\uf0b7\uf0a7]|\[[ x]?\])\s*/iu;

const OPENERS = /^[\s"“”„«‘’'`*_[\u0091-\u0094]+/;
const CLOSERS = /[\s"“”»‘’'`*_\].,!?\u0091-\u0094]+$/;
const PICTURES = /^\p{Emoji_Presentation}+ | \p{Emoji_Presentation}+$/gu;
const PART_OF_SPEECH = / (?:n|v|adj|adv|prep|conj|pron)\.$/;
const ASIDE = /^([^(]+)\(([^()]*)\)\.?$/;

export interface Written {
  secret: string;
  /** What stood in round brackets after it. */
  aside?: string | undefined;
}

export const isComment = (line: string) =>
  /^\s*(?:#(?![\d\s]*[,;\t]|\d)|\/\/|; \S+ [^;]*$)/.test(line);
export const isCapitalised = (text: string) => /^\P{L}*\p{Lu}/u.test(text);
export const countLetters = (text: string) => text.match(/\p{L}/gu)?.length ?? 0;

export function secretIn(cell: string): Written | undefined {
  if (/^[a-zA-Z]+$/.test(cell)) return { secret: cell.toLowerCase() };
  if (cell.length > LONGEST_CELL) return undefined;
  const unmarked = cell
    .trim()
    .replace(MARKER, "")
    .replace(PICTURES, "")
    .replace(PART_OF_SPEECH, "");
  const [, main = unmarked, aside] = ASIDE.exec(unmarked) ?? [];
  const text = main
    .replace(OPENERS, "")
    .replace(CLOSERS, "")
    .replace(/[’‘ʼ\u0092]/g, "'")
    .replace(/[‐‑]/g, "-")
    .replace(/\s+/g, " ");
  // Tested before changing case: the Kelvin sign, for one, lowers to a plain k.
  return SECRET.test(text) ? { secret: text.toLowerCase().normalize(), aside } : undefined;
}
