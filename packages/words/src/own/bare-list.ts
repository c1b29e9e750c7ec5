import type { WordFile } from "../word-file.ts";
import { labelOf } from "./labels.ts";

/** Larger files are left to the reader that spares memory, and shorter ones take it no time. */
const MOST_BYTES = 1_000_000;
const FEWEST_WORDS = 100;

/**
 * A long file of nothing but a lower-case word on each line, as solvers' lists are. The full reader
 * gives the same, but takes longer to load and run than most searches do.
 */
export function bareListIn(bytes: Uint8Array): WordFile | undefined {
  if (bytes.length > MOST_BYTES) return undefined;
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n").trimEnd();
  if (/[^a-z\n]|^\n|\n\n/.test(text)) return undefined;
  const words = text.split("\n");
  if (words.length < FEWEST_WORDS || labelOf(words[0] as string)) return undefined;
  const nothingLeftOut = { skipped: 0, reasons: { numbers: 0, notLetters: 0 }, examples: [] };
  return { words, distinct: [...new Set(words)], ...nothingLeftOut, header: undefined };
}
