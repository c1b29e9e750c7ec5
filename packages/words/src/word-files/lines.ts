/** Reads a list without columns: an entry on each line, or between commas, or words and gaps. */
import { coded } from "../coded.ts";
import { excerpt, type Gathering, type SplitBy } from "./gathering.ts";
import { headingsOf, isPlainHeading, type Line, linesOf, sampleOf } from "./headings.ts";
import { countLetters, isCapitalised, MARKER, MOST_LETTERS } from "./secret.ts";
import { countWords, shareOf } from "./tokens.ts";

const SMALL_WORD = /\b(?:an?|the|of|in|on|to|and|is|it|at|for|my|your?|with|de|la|le|el)\b/i;
/** The gap before the next of several numbered columns, or a wide one. */
const WIDE_GAP = / {3,}| (?=\d{1,3}[.)] ?\p{L})/gu;
const REMARK = /\s(?:#|\/\/)(?:\s|(?=\p{L}))/u;
const WITH_CLUE = /^([^:,;\t]{1,60}?)(?:: | [-–—=] )(.+)$/;

function* cellsOf(text: string): Generator<string> {
  for (const [piece] of text.matchAll(/(?:\([^()]{0,200}\)|[^,;\t|•]){1,2000}/g)) {
    yield* piece.split(WIDE_GAP).filter((cell) => cell.trim());
  }
}

const withoutAside = (cell: string) => cell.trim().replace(MARKER, "").replace(/\(.*/, "").trim();

/** Too many words for a name, and none of those that hold a saying together. */
function isRunOfWords(cell: string): boolean {
  return countWords(cell) > (isCapitalised(cell) ? 3 : 2) && !SMALL_WORD.test(cell);
}

function likelierSplit(cells: readonly string[]): SplitBy {
  const inRuns = countWords(cells.filter(isRunOfWords).join(" ")) / countWords(cells.join(" "));
  const isFull = (cell: string) => isRunOfWords(cell) || countLetters(cell) > MOST_LETTERS;
  const hasCounts = shareOf(cells, (cell) => /\s\d[\d.]*$|^\d\S*\s/.test(cell)) > 0.6;
  // Of words laid out three to a line, only the last line could have fewer.
  const sizes = cells.map(countWords);
  const isRagged = Math.max(...sizes) === 3 && sizes.slice(0, -1).includes(2);
  const isRuns = !isRagged && (inRuns > 0.7 || shareOf(cells, isFull) > 0.7);
  return cells.length === 1 || isRuns || hasCounts ? "words" : "lines";
}

export function readLines(text: string, found: Gathering): void {
  const { split: asked, plain } = found.choices;
  const sample = sampleOf(text);
  const { isHeading, unmarked, doubtful } = headingsOf(sample, found.choices);
  const isEntry = (line: Line) => !isPlainHeading(line.text) && !isHeading(line);
  const body = sample.filter(isEntry).map((line) => unmarked(line.text).split(REMARK, 1).join(""));
  const cells = body
    .flatMap((line) => [...cellsOf(WITH_CLUE.exec(line)?.[1] ?? line)])
    .map(withoutAside);
  const split = asked ?? (plain ? "words" : likelierSplit(cells));
  found.isClassic = !asked && split === "words" && sample.length === 1;
  let phrase = cells.find((cell) => /\p{L}\s+\p{L}/u.test(cell));

  for (const line of linesOf(text)) {
    if (!isEntry(line)) {
      if (/[\p{L}\d]/u.test(line.text)) found.leaveOut(line.text);
    } else if (/^[a-zA-Z]+$/.test(line.text)) found.tally.add(line.text.toLowerCase());
    else {
      const [entry = "", remark] = unmarked(line.text).split(REMARK, 2);
      if (remark) found.leaveOut(remark);
      const [, word, clue] = (entry.length < 1000 && !asked && WITH_CLUE.exec(entry)) || [];
      if (word) found.add(word, clue);
      else if (split === "words") found.addWords(entry);
      else {
        for (const cell of cellsOf(entry)) found.add(cell);
        if (/^\p{L}+ \p{L}+$/u.test(entry)) phrase ??= entry;
      }
    }
  }
  if (phrase) found.saySplit(split, excerpt(phrase));
  else found.said.push(coded("read-list"));
  if (doubtful?.kept) found.said.push(coded("first-line-kept", { line: excerpt(doubtful.text) }));
  else if (doubtful) {
    found.split ??= "words";
    found.ways.push(coded("way-first-line", { line: excerpt(doubtful.text) }));
  }
}
