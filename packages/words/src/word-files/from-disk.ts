import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { collect, readLimited } from "../system/read-bytes.ts";
import { gather, MAX_WORD_FILE_BYTES } from "./gather.ts";
import type { ReadingChoices } from "./gathering.ts";
import { type ListFile, parseListFile } from "./list-file.ts";
import { type WordFile, wordFileOf } from "./word-file.ts";

async function contentsOf(path: string) {
  if (path !== "-") {
    return [await readLimited(path, MAX_WORD_FILE_BYTES), coded("word-file-at", { path })] as const;
  }
  const [bytes, file] = [await collect(process.stdin, MAX_WORD_FILE_BYTES), coded("typed-list")];
  if (bytes) return [bytes, file] as const;
  const megabytes = MAX_WORD_FILE_BYTES / 1e6;
  throw new WordsError("file-too-large", coded("file-too-large", { file, megabytes }));
}

/** A player's list, with its phrases and clues. The path may be a pipe, or `-` for stdin. */
export async function readListFile(path: string, choices?: ReadingChoices): Promise<ListFile> {
  return parseListFile(...(await contentsOf(path)), choices);
}

/** The same file's words of a to z, with what was skipped in it. */
export async function readWordFile(path: string, choices?: ReadingChoices): Promise<WordFile> {
  const [bytes, name] = await contentsOf(path);
  return wordFileOf(await gather(bytes, name, { ...choices, plain: true }), name);
}

/** Those words alone, in lower case and in the file's order. */
export async function loadWords(path: string): Promise<string[]> {
  return (await readWordFile(path)).words;
}
