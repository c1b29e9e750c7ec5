import { coded } from "../coded.ts";
import { MAX_WORD_FILE_BYTES } from "../own/limit.ts";
import { type Choices, type ListFile, parseListFile } from "../own/list-file.ts";
import { readLimited } from "./files.ts";

/** A player's list, with its phrases and clues. The path may be a pipe. */
export async function readListFile(path: string, choices?: Choices): Promise<ListFile> {
  const bytes = await readLimited(path, MAX_WORD_FILE_BYTES);
  return parseListFile(bytes, coded("word-file-at", { path }), choices);
}
