/** Ways of typing a list by hand that are neither lines of words nor columns. */
import { isPlainHeading, linesOf, SAMPLE } from "./headings.ts";
import { isKind, labelOf, speaksOfList } from "./labels.ts";
import { MARKER } from "./secret.ts";
import { findSheet, parted, type SheetRow, sheetOf, type Worksheet } from "./sheet.ts";
import { countWords, shareOf } from "./tokens.ts";

const LABELLED_RUN = /^([^:,\n]{1,40}):(?= ?(?:[^\s,]+(?: [^\s,]+)?, ?){2}\S)/gm;

/** Parts "Week 1: cat, dog, pig" into a heading and its words. "glad: happy, merry, jolly" stays. */
export function withLabelsApart(text: string): string {
  const isCapital = (label: string) => /^\p{Lu}/u.test(label);
  const labels = Array.from(
    text.slice(0, 20_000).matchAll(LABELLED_RUN),
    ([, label = ""]) => label,
  );
  const areKinds = shareOf(labels, isKind) > 0.3;
  return text.replace(LABELLED_RUN, (whole, label: string) =>
    speaksOfList(label) ||
    /^words$/i.test(label) ||
    ((areKinds || isKind(label)) && isCapital(label))
      ? `${whole}\n`
      : whole,
  );
}

export const withCommentsMarked = (text: string) =>
  text.replace(
    /^\/\*.{0,2000}?\*\/$/gms,
    (block) => `# ${block.replace(/\/\*|\*\/|\n/g, " ").trim()}`,
  );

/** "cat, dog and pig" is three words. */
export const withoutLastAnd = (text: string) =>
  text.replace(/^( ?(?:\p{L}+, ){2,}\p{L}+),? and (?=\p{L}+\.?$)/gmu, "$1, ");

/** A card's fields on lines of their own, as "Word: fig" and "Clue: a fruit", or "Q:" and "A:". */
function fieldsOnLines(lines: readonly string[]): Worksheet | undefined {
  const fields = lines.map((line) => /^(\p{L}{1,20}) ?: ?(.*)/u.exec(line)?.slice(1) ?? []);
  const names = [...new Set(fields.flatMap(([name]) => name ?? []))];
  const header = names.map((name) => (name === "Q" ? "Question" : name === "A" ? "Answer" : name));
  const hasWords = header.some((name) => /word|answer/.test(labelOf(name) ?? ""));
  if (!hasWords || names.length < 2 || names.length > Math.min(8, lines.length / 2))
    return undefined;
  if (fields.some(([name]) => !name)) return undefined;
  const rows: string[][] = [];
  for (const [name = "", value = ""] of fields) {
    if (name === names[0]) rows.push(names.map(() => ""));
    rows.at(-1)?.splice(names.indexOf(name), 1, value);
  }
  return sheetOf([header, ...rows], true);
}

/** Gaps that could as well be within a phrase or between words, each with what makes it a clue's. */
const FAINT_GAPS: [gap: RegExp, clued: RegExp][] = [
  [/ [/[][^/[\]]{1,40}[/\]] ?/, /^[^/[]+ [/[][^/[\]]*[ˈːəɪɡʊæ][^/[\]]*[/\]]/],
  [/ \/ /, /^[^/]+ \/ [^/ ]+ [^/]+$/],
  [/ ?(?:\.{3,}|…+) ?/, /^[\p{L} ]+(?:\.{3,}|…+) ?\p{L}+ \S/u],
  [/(?<=^[\p{Lu} ]{1,40}) (?=\p{Lu}?\p{Ll}|A )/u, /^\p{Lu}{2,} (?:\p{Lu}?\p{Ll}|A )\S* ?\S/u],
  [/-/, /^\p{L}{3,}-\p{L}+ \S+ \S/u],
  [/ /, /^\p{L}+ (?:an?|to|someone|something)(?: \S+){3}|^\p{Ll}+ \p{Lu}\S* \p{Ll}+ \S/u],
];

/** Each word with its clue after it, as the makers of crosswords take them. */
function faintlyParted(text: string, lines: readonly string[]): Worksheet | undefined {
  if (lines.length < 3) return undefined;
  const [gap] =
    FAINT_GAPS.find(([, clued]) => shareOf(lines, (line) => clued.test(line)) >= 0.5) ?? [];
  return gap && parted(text, gap);
}

/** The words and clues of a short text, however they were typed. */
export function typedSheet(text: string): Worksheet | undefined {
  const lines = Array.from(linesOf(text), (line) => line.text.slice(0, SAMPLE.width))
    .filter((line, i) => !isPlainHeading(line) && (i > 0 || !speaksOfList(line)))
    .map((line) => line.replace(MARKER, ""));
  return (
    fieldsOnLines(lines) ?? findSheet(text) ?? cardsOnTwoLines(text) ?? faintlyParted(text, lines)
  );
}

/** Each word on a line, with its clue on the next, as flash cards are copied from a page. */
function cardsOnTwoLines(text: string): Worksheet | undefined {
  const lines = Array.from(linesOf(text), (line) => line.text);
  const titles = lines.findIndex((line) => !isPlainHeading(line) && !speaksOfList(line));
  const rows: SheetRow[] = lines.slice(0, titles).map((title) => [`# ${title}`]);
  for (let at = titles; at < lines.length; at += 2) {
    const [word = "", clue = ""] = lines.slice(at, at + 2).map((line) => line.replace(MARKER, ""));
    if (countWords(word) > 2 || countWords(clue) < 3) return undefined;
    rows.push([word, clue]);
  }
  return rows.length > titles + 1 ? sheetOf(rows) : undefined;
}
