import { createReadStream, statSync } from "node:fs";
import { terminalErrorsText as errors } from "@wordie/messages";
import { CommandError, causeOf } from "../output/error.ts";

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
    const message = errors.transfer.unreadable({ path, cause: causeOf(error) });
    throw new CommandError("file-unreadable", message);
  }
  return Buffer.concat(chunks);
}
