import { createReadStream, readFileSync, statSync } from "node:fs";
import { CommandError, causeOf } from "../errors.ts";
import { t } from "../translator.ts";

/** Changes whenever a file does, or a folder's list of names. Empty if there is no such thing. */
export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs} ${mtimeMs}`;
  } catch {
    return "";
  }
}

/** For files that can be done without: one that cannot be read is as good as empty. */
export function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** A file, a pipe, or stdin for `-`. `checkSize` throws to refuse it as soon as it is too large. */
export async function readWhole(path: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-") checkSize(statSync(path).size);
    const stream =
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (!("syscall" in Object(error))) throw error;
    const message = t.terminalErrors.transfer.unreadable({ path, cause: causeOf(error) });
    throw new CommandError("file-unreadable", message);
  }
  return Buffer.concat(chunks);
}
