import { type Coded, coded, followedBy, inEnglish } from "../coded.ts";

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
