/** A module of its own, so that the decoder of text loads only once a file is chosen. */
import {
  decodeText,
  describeSkipped,
  MAX_WORD_FILE_BYTES,
  parseWordFile,
  WordsError,
} from "@wordie/words";

const bytesOf = async (file: Blob) => new Uint8Array(await file.arrayBuffer());

export async function textOf(file: Blob): Promise<string> {
  return decodeText(await bytesOf(file));
}

/** A word file's words and what it held besides, or why it is refused. */
export async function wordsOf(file: Blob, name: string) {
  try {
    // One byte past the limit is enough to be refused.
    const parsed = parseWordFile(await bytesOf(file.slice(0, MAX_WORD_FILE_BYTES + 1)), name);
    return { words: parsed.distinct, count: parsed.words.length, skipped: describeSkipped(parsed) };
  } catch (error) {
    if (error instanceof WordsError) return error.message;
    throw error;
  }
}
