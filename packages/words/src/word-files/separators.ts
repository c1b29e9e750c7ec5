/** Finds a text's columns: by the separator that half its lines have, or on lines of their own. */

import { roleOf } from "./column-names.ts";
import { countWords, ENDING, FORMS, GRAMMAR, LABEL, MARKER, SLASH, secretIn } from "./entry.ts";
import type { ReadingChoices } from "./findings.ts";
import { TAG, withoutHtml } from "./formats.ts";
import {
  delimited,
  isHeading,
  linesOf,
  most,
  type Row,
  type Sheet,
  sampleOf,
  withCells,
} from "./rows.ts";

/** The end of a clue is cut off long before this. */
const LONGEST_LINE = 2000;
const DELIMITERS = ["\t", ";", ",", "|"];
const GAP = /(?<=[\p{L}\d.)]) {2,}(?=[\p{L}\d(])/u;
const BRACKET = / \((?=[^()]*\)\.?$)/;
/** "Hund–dog" and "north–south" look alike, so this parts a line only when asked to. */
export const DASH = /(?<=\p{L})[-–](?=\p{L})/u;
/** What may stand between a word and its clue. */
const MARKS = [
  /(?<!\d)[:：]+|\s[-–—=]{1,2}>?\s|[-=]>|[—=→]|(?<!\p{L})–|–(?!\p{L})|(?<=\p{L})- |\/{2,}|#{2,}|@@| [/~] |\.{3,}|…+/u,
  // A part of speech or a pronunciation.
  new RegExp(
    ` (?:${GRAMMAR}\\.|\\((?:${GRAMMAR}|noun|verb|adjective|adverb)\\.?\\)|[/[][^/[\\]]{1,40}[/\\]]) (?=\\p{L})`,
    "u",
  ),
  // A dash or a slash with a phrase after it.
  /(?<=^\p{L}{3,30})[-–/](?=an? |\p{L}+ \p{L}+ \S)/u,
  // A change of case: "APPLE a fruit", or "because I left because it rained."
  /(?<=^\p{Lu}{2,30}) (?=\p{Lu}?\p{Ll}|A )|(?<=^\p{Ll}{1,30}) (?=\p{Lu}.* .*[.!?]$)/u,
];
/** Text in which a comma or a dash parts no columns. */
const ENCLOSED = new RegExp(
  `"[^"]*"|${TAG.source}|${ENDING.source}|^${FORMS}(?= [-–—=] |: |;\\S)|(?<=\\()[^()]{12,}(?=\\))|,(?=[^()]*\\))`,
  "gu",
);

const unmarked = ({ text }: Row) => text.replace(MARKER, "");

/** A word and its clue; or several pairs, as in "perro - dog, gato - cat", an empty cell apart. */
function partedAt(mark: RegExp, text: string): string[] {
  function pairIn(piece: string): string[] {
    const { index = piece.length, 0: gap = "" } = mark.exec(piece) ?? /\t/.exec(piece) ?? {};
    const clue = piece.slice(index + gap.length).trim();
    return [piece.slice(0, index).trim(), mark === BRACKET ? clue.replace(/\)\.?$/, "") : clue];
  }
  // A clue may have a colon of its own after a comma: "a naming word, example: dog".
  const pairs = text.split(/[:=]/.test(text) ? / {3,}/ : / {3,}|[,;] /).map(pairIn);
  const areEntries = pairs.every(([word = "", clue]) => clue && secretIn(word));
  return areEntries ? pairs.flatMap((pair) => ["", ...pair]).slice(1) : pairIn(text);
}

/** Of the separators that half the lines have: a tab, else the commonest, else the leftmost. */
function bySeparator(whole: string, sample: readonly Row[], mayBeDash: boolean): Sheet | undefined {
  const lines = sample.map((row) => unmarked(row).replace(ENCLOSED, "x"));
  const counted = [...DELIMITERS, ...MARKS, GAP, SLASH].map((by) => {
    const parts = lines.map((line) => (LABEL.test(line) ? [] : line.split(by, 2)));
    const befores = parts.filter(({ length }) => length > 1).map(([before]) => before);
    const isHeaded = parts[0]?.map(roleOf).join() === "word,clue";
    return { by, count: befores.length, place: befores.join("").length, isHeaded };
  });
  const [best] = counted
    .filter(({ count, isHeaded }) => count * 2 >= lines.length || isHeaded)
    .sort((a, b) => +(b.by === "\t") - +(a.by === "\t") || b.count - a.count || a.place - b.place);
  const hasAside = (line: string) =>
    BRACKET.test(line) && (secretIn(line)?.aside || !secretIn(line));
  const hasDashes = mayBeDash && most(lines, (line) => DASH.test(line));
  const by = best?.by ?? (most(sample.map(unmarked), hasAside) ? BRACKET : hasDashes && DASH);
  if (!by) return undefined;
  if (typeof by !== "string") {
    const cellsOf = (text: string) => (by === GAP ? text.split(GAP) : partedAt(by, text));
    const sheet = withCells(linesOf(whole), (row) => cellsOf(unmarked(row).slice(0, LONGEST_LINE)));
    return { ...sheet, isTyped: by !== SLASH && by !== GAP, isSpaced: by === GAP };
  }
  // A single line with several separators is a list.
  if (lines.length === 1 && /[,;\t|].*[,;\t|]/.test(lines.join())) return undefined;
  const sheet = delimited(whole, by);
  // Flash cards have tags round their words, or anywhere if they are parted by tabs.
  const html = by === "\t" ? /<\/?(?:[biu]|br|div|span|img|font)\b/ : /^"?<[a-z]/;
  if (sample.some(({ text }) => html.test(text)))
    return withCells(sheet, ({ cells }) => cells.map(withoutHtml));
  return { ...sheet, isSpaced: by === "," && !lines.some((line) => /,\S/.test(line)) };
}

/** Joins each line for which `continues` holds to the card before it, as one more cell. */
function cardsOf(lines: Sheet, continues: (row: Row, card: Row) => boolean): Sheet {
  const cards: Row[] = [];
  lines.each((row) => {
    const card = cards.at(-1);
    if (!card || isHeading(card.text) || !continues(row, card)) cards.push(row);
    else
      Object.assign(card, { cells: [...card.cells, row.text], rest: [...(card.rest ?? []), row] });
  });
  return { each: (visit) => cards.some(visit), isTyped: true };
}

const FIELD = /^(\p{L}{1,20}) ?: ?/u;

/** "Word: fig" and "Clue: a fruit", or "Q:" and "A:". */
function byFields(lines: Sheet, sample: readonly Row[]): Sheet | undefined {
  const nameOf = (text: string) => FIELD.exec(text.replace(MARKER, ""))?.[1] ?? "";
  const all = sample.map(({ text }) => nameOf(text));
  const names = [...new Set(all.filter((name, at) => name && all.indexOf(name) < at))];
  const header = names.map((name) => (name === "Q" ? "Question" : name === "A" ? "Answer" : name));
  if (!names[1] || !header.some(roleOf) || !most(all, (one) => names.includes(one)))
    return undefined;
  const cards = cardsOf(lines, (row, card) => names.indexOf(nameOf(row.text)) >= card.cells.length);
  const fieldsOf = ({ cells }: Row) =>
    names.map((name) => cells.find((one) => nameOf(one) === name) ?? "");
  return {
    ...withCells(cards, (row) => fieldsOf(row).map((one) => one.replace(/^[^:]*: ?/, ""))),
    header,
  };
}

/** Each word on a line, with a longer clue on the next. */
function byPairsOfLines(lines: Sheet, sample: readonly Row[]): Sheet | undefined {
  const body = sample.slice(sample.length % 2);
  const sizes = body.map((row) => countWords(unmarked(row)));
  const fits = (size: number, at: number) => (at % 2 ? size > (sizes[at - 1] ?? 0) : size < 3);
  const areLong = most(
    sizes.filter((_, at) => at % 2),
    (size) => size > 2,
  );
  const isClue = (row: Row, card: Row) =>
    !card.rest &&
    card.line >= (body[0]?.line ?? 0) &&
    countWords(row.text) > countWords(unmarked(card));
  const areWords = body.every((row, at) => at % 2 || secretIn(row.text));
  return body[3] && areWords && sizes.every(fits) && areLong ? cardsOf(lines, isClue) : undefined;
}

/** A text in rows and cells. One without columns has a cell to a line. */
export function sheetIn(whole: string, { column, split, plain }: ReadingChoices): Sheet {
  const lines = linesOf(whole);
  const sample = sampleOf(lines);
  // One huge line is a run of words, and is not worth the memory of its cells.
  const isRun = sample.length < 3 && whole.length > 20_000;
  if (!sample[0] || isRun || (plain && /^[a-z]+$/.test(sample[0].text))) return lines;
  const pairs = split || plain ? undefined : byPairsOfLines(lines, sample);
  return (
    byFields(lines, sample) ?? pairs ?? bySeparator(whole, sample, Number(column) > 0) ?? lines
  );
}
