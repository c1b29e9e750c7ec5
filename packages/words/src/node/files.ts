import { createReadStream, readFileSync, statSync } from "node:fs";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { MAX_WORD_FILE_BYTES } from "../own/limit.ts";
import type { WordFile } from "../word-file.ts";
import { rootCause, systemCode } from "./causes.ts";

/** The words of a player's file, in lower case and in the file's order. */
export async function loadWords(path: string): Promise<string[]> {
  return (await readWordFile(path)).words;
}

/** A player's file, with what was skipped in it. The path may be a pipe. */
export async function readWordFile(path: string): Promise<WordFile> {
  const bytes = await readLimited(path, MAX_WORD_FILE_BYTES);
  const bare = (await import("../own/bare-list.ts")).bareListIn(bytes);
  if (bare) return bare;
  const [{ gather }, { wordFileOf }] = await Promise.all([
    import("../own/gather.ts"),
    import("../word-file.ts"),
  ]);
  const name = coded("word-file-at", { path });
  return wordFileOf(await gather(bytes, name, { plain: true }), name);
}

export async function readLimited(path: string, limit: number): Promise<Uint8Array> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) {
      throw new WordsError("file-is-folder", coded("file-is-folder", { path }));
    }
    if (stats.isFile() && stats.size > 0 && stats.size <= limit) return readFileSync(path);
    // A pipe has no size, so the limit is kept while reading too.
    const bytes = stats.size > limit ? undefined : await collect(createReadStream(path), limit);
    if (bytes) return bytes;
    const message = coded("file-too-large", { file: path, megabytes: limit / 1e6 });
    throw new WordsError("file-too-large", message);
  } catch (cause) {
    if (cause instanceof WordsError) throw cause;
    const code = systemCode(cause);
    if (code === "ENOENT" || code === "ENOTDIR") {
      throw new WordsError("file-missing", coded("file-missing", { path }));
    }
    const message = coded("file-unreadable", { path, cause: rootCause(cause) });
    throw new WordsError("file-unreadable", message, { cause });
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
