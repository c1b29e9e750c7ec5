/** A module of its own, so that the readers load only once there is something to read. */

import { MAX_WORD_FILE_BYTES, parseListFile, type ReadingChoices, WordsError } from "@wordie/words";
import { t } from "../../platform/translator.ts";

/** A list with a sentence on how it was read, or why it is refused. */
export async function readList(source: Blob, name: string, choices: ReadingChoices) {
  // One byte past the limit is enough to be refused.
  const bytes = new Uint8Array(await source.slice(0, MAX_WORD_FILE_BYTES + 1).arrayBuffer());
  try {
    const file = await parseListFile(bytes, name, choices);
    return { file, reading: file.obvious ? "" : t.say(file.reading) };
  } catch (error) {
    if (error instanceof WordsError) return t.say(error.coded);
    throw error;
  }
}

export { parseEntry } from "@wordie/words";
