import { type Coded, coded, followedBy, maskControls } from "./coded.ts";
import { decodeText } from "./decode-text.ts";
import { entriesOf, kindOf, piecesOf } from "./entries.ts";
import { WordsError } from "./error.ts";
import { codeSkipped, type Skipped } from "./skipped.ts";
import { WordTally } from "./word-tally.ts";

export const MAX_WORD_FILE_BYTES = 50_000_000;

export interface WordFile extends Skipped {
  /** Every word in lower case, in the file's order, repeats included. */
  readonly words: string[];
  /** The same words, each once. */
  readonly distinct: string[];
}

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 30;

/** Reads a player's word file, or throws a `WordsError` that calls the file by `name`. */
export function parseWordFile(
  bytes: Uint8Array,
  name: string | Coded = coded("word-file"),
): WordFile {
  const about = { file: name };
  if (bytes.length > MAX_WORD_FILE_BYTES) {
    const megabytes = MAX_WORD_FILE_BYTES / 1e6;
    throw new WordsError("file-too-large", coded("file-too-large", { ...about, megabytes }));
  }
  const text = decodeText(bytes);
  if (isBinary(text)) throw new WordsError("file-binary", coded("file-binary", about));
  if (/^(?:\{\\rtf|%PDF-)/.test(text)) {
    throw new WordsError("file-binary", coded("file-is-document", about));
  }
  if (!/\S/.test(text)) throw new WordsError("file-empty", coded("file-empty", about));
  const file = readEntries(withoutMarkers(text));
  if (file.words.length === 0) {
    throw new WordsError("no-words", followedBy(coded("no-words", about), codeSkipped(file)));
  }
  return file;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return text.includes("\0") || controls > Math.max(8, start.length / 20);
}

/** Drops Excel's opening "sep=;" line and the Ctrl-Z that DOS tools end a file with. */
function withoutMarkers(text: string): string {
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text).replace(/^"?sep=."?(?=[\r\n])/i, "");
}

function readEntries(text: string): WordFile {
  const header = findHeader(text);
  const body = text.slice(header?.end);
  const tally = new WordTally(Math.ceil(body.length / 2));
  const examples: string[] = [];
  const reasons = { numbers: 0, notLetters: 0 };
  // Most files hold nothing but words, and are read much faster many words at a time.
  const plain = !/[^a-zA-Z\s]/.test(body);
  for (const piece of plain ? piecesOf(body) : []) {
    for (const word of piece.toLowerCase().match(/[a-z]+/g) ?? []) tally.add(word);
  }
  for (const [line] of plain ? [] : linesOf(body)) {
    for (const entry of entriesOf(line)) {
      const kind = kindOf(entry);
      if (kind === "word") tally.add(entry.toLowerCase());
      else if (kind === "number") reasons.numbers++;
      else if (reasons.notLetters++ < EXAMPLES) examples.push(excerpt(entry));
    }
  }
  return {
    words: tally.words(),
    distinct: tally.distinct,
    skipped: reasons.numbers + reasons.notLetters,
    reasons,
    examples,
    header: header && excerpt(header.line.trim().replace(/\s+/g, " ")),
  };
}

function linesOf(text: string) {
  return text.matchAll(/[^\r\n\u0085\u2028\u2029]+/g);
}

/** A first line is a header if it says "word", or has several words where the others have one. */
function findHeader(text: string): { line: string; end: number } | undefined {
  let header: { line: string; end: number } | undefined;
  let wordsBelow = false;
  for (const { 0: line, index } of linesOf(text)) {
    const words = countToTwo(line, header ? isWord : isLabel);
    if (words === 0) continue;
    if (header) {
      if (words > 1) return undefined;
      wordsBelow = true;
    } else {
      header = { line, end: index + line.length };
      if (words === 1) return isWordHeading(line) ? header : undefined;
    }
  }
  return wordsBelow ? header : undefined;
}

const isWord = (entry: string) => kindOf(entry) === "word";
/** A header's words include the likes of "No." and "#", but not a bullet. */
const isLabel = (entry: string) => kindOf(entry) !== "number" && /[\p{L}#]/u.test(entry);

function isWordHeading(line: string): boolean {
  const [first = "", second] = entriesOf(line);
  return second === undefined && /^words?$/i.test(first);
}

function countToTwo(line: string, counts: (entry: string) => boolean): number {
  let count = 0;
  for (const entry of entriesOf(line)) if (counts(entry) && ++count === 2) break;
  return count;
}

function excerpt(text: string): string {
  return maskControls(text.length > EXAMPLE_LENGTH ? `${text.slice(0, EXAMPLE_LENGTH)}...` : text);
}
