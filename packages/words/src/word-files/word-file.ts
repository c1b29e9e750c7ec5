/** A file's words of a to z alone, for programs and the coach. */
import { type Coded, coded, followedBy, inEnglish } from "../coded.ts";
import { WordsError } from "../error.ts";
import type { Findings } from "./findings.ts";
import { type Name, readText } from "./read.ts";

/** What a word file held besides words. Every text here is safe to print. */
export interface Skipped {
  /** How many entries were not words. A header is not counted. */
  readonly skipped: number;
  /** That count by reason: numbers or dates, and anything else outside a to z. */
  readonly reasons: { readonly numbers: number; readonly notLetters: number };
  /** The first few entries counted in `reasons.notLetters`. */
  readonly examples: readonly string[];
  /** The start of the first line, if it was dropped as a header or title. */
  readonly header: string | undefined;
}

/** One line on what a word file's reader left out and why, or nothing if it kept everything. */
export function describeSkipped(file: Skipped): string | undefined {
  const report = codeSkipped(file);
  return report && inEnglish(report);
}

/** What `describeSkipped` says, before it is put into English. */
export function codeSkipped(file: Skipped): Coded | undefined {
  const header = file.header ? coded("skipped-header", { header: file.header }) : undefined;
  if (file.skipped === 0) return header;
  const { numbers, notLetters } = file.reasons;
  const more = notLetters > file.examples.length ? ["..."] : [];
  const examples = [...file.examples, ...more].join(", ");
  const items = [
    ...(notLetters ? [coded("skipped-not-letters", { count: notLetters, examples })] : []),
    ...(numbers ? [coded("skipped-numbers", { count: numbers })] : []),
  ];
  const reasons = { items, joiner: "and" } as const;
  return followedBy(coded("skipped", { count: file.skipped, reasons }), header);
}

export interface WordFile extends Skipped {
  /** Every word in lower case, in the file's order, repeats included. */
  readonly words: string[];
  /** The same words, each once. */
  readonly distinct: string[];
}

/** Reads a word file's words of a to z, or throws a `WordsError` that calls the file by `name`. */
export function parseWordFile(bytes: Uint8Array, name: Name = coded("word-file")): WordFile {
  return wordFileOf(readText(bytes, name, { plain: true }), name);
}

export function skippedIn({ numbers, others, headings }: Findings): Skipped {
  const reasons = { numbers, notLetters: others.count };
  const skipped = numbers + others.count;
  return { skipped, reasons, examples: others.first, header: headings.first[0] };
}

export const noWords = (file: Name, why: Coded | undefined) =>
  new WordsError("no-words", followedBy(coded("no-words", { file }), why));

export function wordFileOf(found: Findings, name: Name): WordFile {
  const file = { words: found.words, distinct: [...found.secrets.keys()], ...skippedIn(found) };
  if (found.count > 0) return file;
  throw noWords(name, codeSkipped(file));
}
