import { coded } from "../coded.ts";
import { collect, readLimited } from "../system/read-bytes.ts";
import type { Doubt, ReadingChoices } from "./findings.ts";
import { type ListFile, parseListFile } from "./parse-list.ts";
import { MAX_WORD_FILE_BYTES, readAny, tooLarge } from "./read.ts";
import { type WordFile, wordFileOf } from "./word-file.ts";

async function contentsOf(path: string) {
  if (path !== "-") {
    return [await readLimited(path, MAX_WORD_FILE_BYTES), coded("word-file-at", { path })] as const;
  }
  const [bytes, file] = [await collect(process.stdin, MAX_WORD_FILE_BYTES), coded("typed-list")];
  if (bytes) return [bytes, file] as const;
  throw tooLarge(file);
}

/**
 * A player's list, with its phrases and clues. The path may be a pipe, or `-` for stdin. `settle`
 * is put the doubts, and gives the choices of one of them, or nothing to keep the reading.
 */
export async function readListFile(
  path: string,
  choices?: ReadingChoices,
  settle?: (doubts: readonly Doubt[]) => Promise<ReadingChoices | undefined>,
): Promise<ListFile> {
  const contents = await contentsOf(path);
  for (let chosen = choices; ; ) {
    const file = await parseListFile(...contents, chosen);
    chosen = await settle?.(file.doubts);
    if (!chosen) return file;
  }
}

/** The same file's words of a to z, with what was skipped in it. */
export async function readWordFile(path: string, choices?: ReadingChoices): Promise<WordFile> {
  const [bytes, name] = await contentsOf(path);
  return wordFileOf(await readAny(bytes, name, { ...choices, plain: true }), name);
}

/** Those words alone, in lower case and in the file's order. */
export async function loadWords(path: string): Promise<string[]> {
  return (await readWordFile(path)).words;
}
