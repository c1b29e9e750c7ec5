/** Tells a list's titles, headings and comments from its entries. */
import type { ReadingChoices } from "./gathering.ts";
import { isKind, speaksOfList } from "./labels.ts";
import { isCapitalised, isComment, MARKER, secretIn } from "./secret.ts";
import { countWords, shareOf } from "./tokens.ts";

export interface Line {
  text: string;
  /** From 0, counting only those that are not empty. */
  number: number;
  /** Whether an empty line, or a rule, comes before it. */
  apart: boolean;
}

/** A file's layout is judged from this many lines or rows, and so much of each. */
export const SAMPLE = { lines: 300, width: 1000 };

const isRule = (text: string) => /^[-=_*~#\s,;|:]*$/.test(text);

export function* linesOf(text: string): Generator<Line> {
  let [number, end, apart] = [0, 0, false];
  for (const { 0: whole, index } of text.matchAll(/[^\n]+/g)) {
    const line = whole.trim();
    apart ||= index > end + 1;
    end = index + whole.length;
    const isEmpty = isRule(line);
    if (!isEmpty) yield { text: line, number: number++, apart };
    apart = isEmpty;
  }
}

export function sampleOf(text: string): Line[] {
  const sample: Line[] = [];
  for (const line of linesOf(text)) {
    if (sample.push({ ...line, text: line.text.slice(0, SAMPLE.width) }) === SAMPLE.lines) break;
  }
  return sample;
}

/** A comment, "[BIRDS]" or "Birds:", wherever it stands. */
export function isPlainHeading(text: string): boolean {
  return (
    isComment(text) || text.endsWith(":") || /^(?:\[[\p{L}\d ]+\]|[-=]{2}.*[-=]{2})$/u.test(text)
  );
}

const NUMBERED = /^\d{1,4}\s+(?=\p{L})/u;
const isMarked = ({ text }: Line) => MARKER.test(text) || NUMBERED.test(text);
const isLong = ({ text }: Line) => countWords(text) > 8 && !/[.!?]$/.test(text);

/** A first paragraph in capitals, such as a school's name and a class, over a list that has few. */
function countLetterhead(lines: readonly Line[]): number {
  const end = lines.findIndex((line, i) => i > 0 && line.apart);
  if (end < 2 || end > 5) return 0;
  const [top, rest] = [lines.slice(0, end), lines.slice(end)];
  const isHead =
    top.every((line) => isCapitalised(line.text) && !isMarked(line)) &&
    top.some(({ text }) => countWords(text) > 2 || speaksOfList(text));
  const isList = rest.length > end && shareOf(rest, ({ text }) => isCapitalised(text)) < 0.2;
  return isHead && isList ? end : 0;
}

const WORDS_ABROAD =
  /^(?:[Pp]ala[bv]ras?|Mots?|Wort|[Ww]örter|Lernwörter|Vokabeln|Vocabul(?:ario|ário|aire))[,;]*$/;

/** How many lines at the top speak of the list. */
function countTitles(lines: readonly Line[]): number {
  const isTitle = (line: Line, i: number) =>
    (speaksOfList(line.text) && !isLong(line) && !isMarked(line) && !/,.*,/.test(line.text)) ||
    /^"?(?:[Ww]ords?|WORDS?|Terms?|TERMS?|Spellings?|SPELLINGS?|Vocabulary|VOCABULARY)"?[,;]*$/.test(
      line.text,
    ) ||
    WORDS_ABROAD.test(line.text) ||
    (i > 0 && /^\p{Lu}.* .* .*[.!]$/u.test(line.text));
  const count = lines.findIndex((line, i) => !isTitle(line, i));
  return Math.max(count, 0);
}

/** Whether the first line differs from the rest as a title would: surely, perhaps, or barely. */
function standsOut(
  [first, ...rest]: readonly Line[],
  plain = false,
): "surely" | "perhaps" | "barely" | undefined {
  if (!first || rest.length < 2 || isMarked(first) || isLong(first)) return undefined;
  const isApart = rest[0]?.apart && shareOf(rest.slice(1), (line) => line.apart) < 0.5;
  const isOnlyPhrase = countWords(first.text) > 1 && rest.every(({ text }) => countWords(text) < 2);
  if (!secretIn(first.text)) return isApart && !/[,;\t]/.test(first.text) ? "surely" : undefined;
  const isName = (text: string) => isKind(text) || /^(?:answer|solution)s?$/i.test(text);
  const isNamed = !plain && isName(first.text) && !rest.some(({ text }) => isName(text));
  if (!isCapitalised(first.text)) {
    if (isApart && isNamed) return "perhaps";
    return isApart || isNamed ? "barely" : undefined;
  }
  const isOnlyCapital = !rest.some(({ text }) => isCapitalised(text));
  if (isApart) return isOnlyCapital || isOnlyPhrase ? "surely" : "perhaps";
  if (isOnlyPhrase) return "perhaps";
  const isOnlyPlural = /s$/i.test(first.text) && !rest.some(({ text }) => /s$/i.test(text));
  if (isNamed && (isOnlyCapital || /s$/i.test(first.text))) return "perhaps";
  return isOnlyCapital || isOnlyPlural || isNamed ? "barely" : undefined;
}

const isSentence = ({ text }: Line) => /^\p{Lu}.* .* .*[.!?]$/u.test(text.slice(0, 200));

/** Where a note or a signature begins: a last paragraph of prose, under a list that has none. */
function footerOf(body: readonly Line[]): number {
  const isProse = ({ text }: Line) => (isCapitalised(text) && / /.test(text)) || !secretIn(text);
  const at = body.findLastIndex((line) => !isProse(line)) + 1;
  const isFooter = at > 1 && body[at]?.apart && shareOf(body.slice(0, at), isProse) < 0.1;
  const isSpaced = shareOf(body.slice(1, at), ({ apart }) => apart) > 0.5;
  return isFooter && !isSpaced ? (body[at]?.number ?? Infinity) : Infinity;
}

/** What heads the parts of a list even with no gap before it. */
const INDEXES = [/^[A-Z]$/, /^(?:Mon|Tues|Wednes|Thurs|Fri)day$/];

/** Judges the start of a list, and gives the tests for all of its lines. */
export function headingsOf(sample: readonly Line[], { split, plain }: ReadingChoices) {
  const lines = sample.filter(({ text }) => !isPlainHeading(text));
  const titles = Math.max(countTitles(lines), split || plain ? 0 : countLetterhead(lines));
  const body = lines.slice(titles);
  const first = body[0] ?? { text: "", number: 0 };
  const marked = body.filter(isMarked).length;
  const isNumbered = marked > 1 && marked >= body.length / 2;
  const capitals = body.filter(({ text }) => isCapitalised(text));
  const mayBeIndexed = !split && !plain && capitals[0] === first;
  const index = INDEXES.find(
    (head) => mayBeIndexed && capitals.every(({ text }) => head.test(text)),
  );
  const heads = capitals.filter((line) => line.apart || line === first || index);
  const hasSections =
    heads.length > 1 &&
    heads.length === capitals.length &&
    body.length >= heads.length * (index ? 2 : 3);
  const odd = titles > 0 || isNumbered || hasSections ? undefined : standsOut(body, plain);
  const isTitle = odd === "surely" || (odd === "perhaps" && !split);

  const footer = split || isNumbered || sample.length === SAMPLE.lines ? Infinity : footerOf(body);
  const isOfSayings = split === "lines" || shareOf(body, isSentence) > 0.3;

  function isHeading(line: Line): boolean {
    if (line.number < first.number || line.number >= footer) return true;
    if (line.number === first.number && (isTitle || (hasSections && isCapitalised(line.text))))
      return true;
    if (isNumbered && !isMarked(line)) return true;
    if (!isNumbered && line.text.startsWith("*") && speaksOfList(line.text)) return true;
    if (!isCapitalised(line.text) || isMarked(line)) return false;
    if (hasSections && (line.apart || index?.test(line.text))) return true;
    if (line.apart && capitals.length === 1 && !plain && isKind(line.text)) return true;
    if (/^totals?\b\W*\d/i.test(line.text) || (!isOfSayings && isSentence(line))) return true;
    return line.text.length < 60 && !/,.*,/.test(line.text) && speaksOfList(line.text);
  }
  const unmarked = (text: string) =>
    text.replace(isNumbered && NUMBERED.test(text) ? NUMBERED : MARKER, "");
  const doubtful = odd && odd !== "surely" ? { text: first.text, kept: !isTitle } : undefined;
  return { isHeading, unmarked, doubtful };
}
