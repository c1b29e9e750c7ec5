import { createReadStream, readFileSync, statSync } from "node:fs";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import { rootCause, systemCode } from "./error-causes.ts";

/** A file or a pipe, unless it has more than `limit` bytes. */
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
