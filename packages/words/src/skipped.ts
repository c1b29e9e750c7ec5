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
  const { numbers, notLetters } = file.reasons;
  const examples = [...file.examples, ...(notLetters > file.examples.length ? ["..."] : [])];
  const reasons = [
    notLetters && `${notLetters} with characters other than a to z (${examples.join(", ")})`,
    numbers && `${numbers} ${numbers === 1 ? "number or date" : "numbers or dates"}`,
  ].filter(Boolean);
  const entries = file.skipped === 1 ? "entry" : "entries";
  const sentences = [
    file.skipped && `Skipped ${file.skipped} ${entries}: ${reasons.join(" and ")}.`,
    file.header && `Left out the first line as a header: ${file.header}`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}
