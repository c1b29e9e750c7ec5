/** Ways of typing a list by hand that are neither lines of words nor columns. */
import { isPlainHeading, linesOf } from "./headings.ts";
import { isKind, speaksOfList } from "./labels.ts";
import { MARKER } from "./secret.ts";
import { type Row, type Sheet, sheetOf } from "./sheet.ts";
import { countWords } from "./tokens.ts";

const LABELLED_RUN = /^([^:,\n]{1,40}):(?= ?(?:[^\s,]+(?: [^\s,]+)?, ?){2}\S)/gm;

/** Parts "Week 1: cat, dog, pig" into a heading and its words. "glad: happy, merry, jolly" stays. */
export function withLabelsApart(text: string): string {
  return text.replace(LABELLED_RUN, (whole, label: string) =>
    speaksOfList(label) || /^words$/i.test(label) || (isKind(label) && /^\p{Lu}/u.test(label))
      ? `${whole}\n`
      : whole,
  );
}

/** Each word on a line, with its clue on the next, as flash cards are copied from a page. */
export function cardsOnTwoLines(text: string): Sheet | undefined {
  if (text.length > 100_000) return undefined;
  const lines = Array.from(linesOf(text), (line) => line.text);
  const titles = lines.findIndex((line) => !isPlainHeading(line) && !speaksOfList(line));
  const rows: Row[] = lines.slice(0, titles).map((title) => [`# ${title}`]);
  for (let at = titles; at < lines.length; at += 2) {
    const [word = "", clue = ""] = lines.slice(at, at + 2).map((line) => line.replace(MARKER, ""));
    if (countWords(word) > 2 || countWords(clue) < 3) return undefined;
    rows.push([word, clue]);
  }
  return rows.length > titles + 1 ? sheetOf(rows) : undefined;
}
