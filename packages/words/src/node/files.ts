import { createReadStream, readFileSync, statSync } from "node:fs";
import { WordsError } from "../error.ts";
import { MAX_WORD_FILE_BYTES, parseWordFile, type WordFile } from "../word-file.ts";

/** The words of a player's file, in lower case and in the file's order. */
export async function loadWords(path: string): Promise<string[]> {
  return (await readWordFile(path)).words;
}

/** A player's file, with what was skipped in it. The path may be a pipe. */
export async function readWordFile(path: string): Promise<WordFile> {
  return parseWordFile(await readLimited(path, MAX_WORD_FILE_BYTES), `The word file ${path}`);
}

export async function readLimited(path: string, limit: number): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      throw new WordsError("file-is-folder", `${path} is a folder. Name a file inside it.`);
    }
    if (stats.isFile() && stats.size > 0 && stats.size <= limit) return readFileSync(path);
    // A pipe has no size, so the limit is kept while reading too.
    const bytes = stats.size > limit ? undefined : await collect(createReadStream(path), limit);
    if (bytes) return bytes;
    throw new WordsError("file-too-large", `${path} is over the limit of ${limit / 1e6} MB.`);
  } catch (cause) {
    if (cause instanceof WordsError) throw cause;
    const code = systemCode(cause);
    if (code === "ENOENT" || code === "ENOTDIR") {
      throw new WordsError("file-missing", `The file ${path} does not exist. Check the path.`);
    }
    throw new WordsError("file-unreadable", `Cannot read ${path}: ${explain(cause)}.`, { cause });
  }
}

/** All of a stream, or nothing as soon as it passes the limit. */
export async function collect(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  limit: number,
): Promise<Uint8Array | undefined> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) return undefined;
    kept.push(chunk);
  }
  return Buffer.concat(kept);
}

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "part of the path is not a folder",
  ELOOP: "its links form a loop",
  ECONNREFUSED: "connection refused",
  ECONNRESET: "the connection was dropped",
  UND_ERR_SOCKET: "the connection was dropped",
  ENOTFOUND: "no such host",
  EAI_AGAIN: "its name could not be looked up",
};

/** A system error's innermost cause, in a few words. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return explain(error.cause);
  return CAUSES[systemCode(error)] ?? error.message.slice(0, 200).trim().replace(/\.$/, "");
}

function systemCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
