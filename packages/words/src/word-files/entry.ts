/** One entry: the secret in a cell, its clue, and the numbers that are neither. */
import { clueFor } from "../clue.ts";

const LETTER = "a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿ\\u0300-\\u036f";
const SECRET = new RegExp(`^[${LETTER}]+(?:(?:[ '-]|' | ')[${LETTER}]+)*'?$`);
const LONGEST_CELL = 400;
/** No game deals more letters, so a longer phrase is a sentence. */
const MOST_LETTERS = 30;

/** "1.", "(2)", "#3", "b)", "iv.", a bullet or a box to tick. */
export const MARKER =
  /^(?:[-*+] \[[ x]?\] |\(?\d{1,4} ?[.):\]–-]+(?![\d.])|#\d+\.?(?=\s)|\(?(?:[a-z]|[ivx]{2,5})(?:\)|\.(?=\s))|[-–—*+>](?=\s)|[-*](?=\p{L}[^*]*$)|[•·◦▪●○■□☐✓✔‣→\uf0b7\uf0a7]|\[[ x]?\])\s*/iu;
/** The label of "Week 1: cat, dog" or "Words: cat, dog". In "glad: happy, merry" it is the word. */
export const LABEL =
  /^[^:,;\t]{0,40}(?:\p{L} \d+|words|spellings) ?:(?= ?[^\s,]+(?: [^\s,]+)?, ?\S)/iu;
/** A part of speech or a gender, as dictionaries shorten them. */
export const GRAMMAR = "(?:n|v|adj|adv|prep|conj|pron|n?[mf]|pl|v[it])";
/** The ", -n" of "die Lampe, -n". */
export const ENDING = /(?:, ?| )(?:¨|[-–~](?! ))[-¨"]?\p{Ll}{0,5}(?![\p{L} ]*\p{L})/u;
/** What follows the slash of "acteur/trice", where it is long enough to pass for a word. */
export const LONG_ENDING =
  "(?:t?rice|triz|euse|ive|ora|esa|[aio]na|i?[eo]nne|i?ère|e(?:ll|tt|ss)e|innen)\\b";
/** "chien/dog" or "their/there": a clue or another word, as between commas. */
export const SLASH = new RegExp(`(?<=^\\p{L}{2,30})/(?!${LONG_ENDING})(?=\\p{L}{3,}$)`, "iu");
/** What may follow a secret: an ending, "/a", "n.", "sth. from sb.", or anything in brackets. */
const TAIL = new RegExp(
  `(?:${ENDING.source}|/-?\\p{L}+| ${GRAMMAR}\\.| (?:sth|sb|etw|jd[mn]|qn|qch?)\\b.*|\\([^()]*\\)\\.?|(?<= )\\[[^[\\]]*\\])$`,
  "u",
);
/** A word and its other forms: "der Apfel, die Äpfel", "go, went, gone". */
export const FORMS = String.raw`((?:\p{L}{1,3} )?\p{L}{2,30})((?:, (?:\p{L}{1,3} )?\p{L}{2,30}){1,3})`;
const ONLY_FORMS = new RegExp(`^${FORMS}$`, "u");
/** As in "(to) arrive". */
const OPTIONAL = /^\((to|the|se|sich)\)(?= )/i;
/** As in "el/la vecino/a". */
const TWO_ARTICLES = /^(\p{L}{1,3})(\/\p{L}{1,3})( .+)/u;
const ASIDE = new RegExp(`^\\((?!${GRAMMAR}\\.?\\)|[-¨])(.+)\\)`);
const OPENERS = /^[\s"“”„«‘’'`*_[¿¡\p{Emoji_Presentation}]+/u;
const CLOSERS = /(?<![\s"“”»‘’'`*_\].,!?…])[\s"“”»‘’'`*_\].,!?…\p{Emoji_Presentation}]+$/u;
const TICK = new RegExp(
  `^(?:[\\p{P}✓✔✗☐☑]*|[a-z]|[-¨].{0,5}|true|false|n/a|#[A-Z/0]+[!?]?|${GRAMMAR}\\.?)$`,
  "iu",
);

export const countWords = (text: string) => text.match(/\S+/g)?.length ?? 0;
export const isCapitalised = (text: string) => /^\P{L}*\p{Lu}/u.test(text);

/** The word or phrase in a cell; all that followed it; and of that, a clue in brackets. */
export function secretIn(
  cell: string,
): { secret: string; tail?: string; aside?: string } | undefined {
  if (/^[a-zA-Z]{1,30}$/.test(cell)) return { secret: cell.toLowerCase() };
  if (cell.length > LONGEST_CELL) return undefined;
  const whole = cell.trim().replace(/\s+/g, " ").replace(MARKER, "").replace(OPTIONAL, "$1");
  const [, article = "", otherArticle = "", rest = whole] = TWO_ARTICLES.exec(whole) ?? [];
  const main = rest.replace(TAIL, "").trimEnd().replace(TAIL, "");
  const tail = otherArticle + rest.slice(main.length);
  const text = (article + main)
    .replace(OPENERS, "")
    .replace(CLOSERS, "")
    .replace(/[’‘ʼ]/g, "'")
    .replace(/[‐‑–]/g, "-");
  // Tested before changing case: the Kelvin sign, for one, lowers to a plain k.
  if (!SECRET.test(text) || text.replace(/\P{L}/gu, "").length > MOST_LETTERS) return undefined;
  // Brackets that touch the word hold an ending, as in "ami(e)".
  const aside = /^ |^\(.{5}/.test(tail) ? ASIDE.exec(tail.trim())?.[1] : undefined;
  return { secret: text.toLowerCase().normalize(), aside, tail: tail.trim() };
}

/** A cell of several forms as its first, and the rest. Any other cell stays whole. */
export function firstForm(cell: string): [word: string, others?: string] {
  const [, word = cell, others] = ONLY_FORMS.exec(cell) ?? [];
  return [word, others];
}

/** How many words a cell has: none if it is a number or a tick, and many if it can be no entry. */
export const sizeOf = (cell: string) =>
  TICK.test(cell) || isNumber(cell) ? 0 : countWords(secretIn(cell)?.secret ?? "") || 99;

/** One typed word and its clue, as a file's would be kept. Nothing if it is no word or phrase. */
export function parseEntry(word: string, clue = ""): { secret: string; clue?: string } | undefined {
  const secret = secretIn(word)?.secret;
  if (secret === undefined) return undefined;
  const shown = clueFor(secret, clue);
  return shown ? { secret, clue: shown } : { secret };
}

// Capitals matter: "2 march 2011" is likelier a rank, a word and a count than a date.
const MONTH_NAME =
  "Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|" +
  "Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?";
const MONTH = `(?:${MONTH_NAME}|${MONTH_NAME.toUpperCase()})`;
const WEEKDAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DAY_AND_MONTH = String.raw`(?:${WEEKDAY},? )?(?:${DAY}\.? ${MONTH}\.?|${MONTH}\.? ${DAY})`;
const DATE = new RegExp(
  [
    String.raw`\b${DAY_AND_MONTH},? (?:19|20)\d\d\b`,
    String.raw`\b(?:\d{1,2}[-/])?${MONTH}[-/]\d{2,4}\b|\b\d{1,2}[-/]${MONTH}\b`,
    String.raw`\b\d{1,2}:\d\d(?::\d\d)?\s?(?:[AP]M|[ap]m|UTC|GMT)\b`,
    // Alone on a line, "2 May" is a numbered word.
    String.raw`(?<=^|[,;\t"] ?)(?:${DAY_AND_MONTH}(?: \d\d)?|${MONTH} (?:19|20)\d\d)(?:(?=[,;\t"])|(?<=[,;\t].{1,40})$)`,
  ].join("|"),
);

/** Turns each date or time into a plain number, so that MAY and PM are not read as words. */
export const maskDates = (text: string) => (/\d/.test(text) ? text.split(DATE).join("0") : text);

/** Whether a whole cell is a number, a date or a time. */
export function isNumber(text: string): boolean {
  if (text.length > 64 || !/\d/.test(text)) return false;
  return /^[^\p{L}\d]*\d(?:\P{L}|[TZ]|e(?=[-+]))*$/iu.test(maskDates(`${text},`));
}
