import { type Coded, coded, followedBy } from "../coded.ts";
import { WordsError } from "../error.ts";
import { gatherText, type Name } from "./gather.ts";
import type { Gathering } from "./gathering.ts";
import { codeSkipped, type Skipped } from "./skipped.ts";

export interface WordFile extends Skipped {
  /** Every word in lower case, in the file's order, repeats included. */
  readonly words: string[];
  /** The same words, each once. */
  readonly distinct: string[];
}

/** Reads a word file's words of a to z, or throws a `WordsError` that calls the file by `name`. */
export function parseWordFile(
  bytes: Uint8Array,
  name: string | Coded = coded("word-file"),
): WordFile {
  return wordFileOf(gatherText(bytes, name, { plain: true }), name);
}

export function wordFileOf(found: Gathering, name: Name): WordFile {
  const { tally, examples, headings } = found;
  const reasons = { ...found.reasons, numbers: found.reasons.numbers + found.numbersBeside };
  const file = {
    words: tally.words(),
    distinct: tally.distinct,
    skipped: reasons.numbers + reasons.notLetters,
    reasons,
    examples,
    header: headings.first[0],
  };
  if (tally.count > 0) return file;
  throw new WordsError(
    "no-words",
    followedBy(coded("no-words", { file: name }), codeSkipped(file)),
  );
}
