import { createReadStream } from "node:fs";
import type { Mark } from "@wordie/core";
import { quoted } from "@wordie/core/internal";
import { markName } from "@wordie/messages";
import { type Brought, doubtsOf, isPicture, textOf } from "@wordie/play/bringing";
import { bringFile, type Decoders } from "@wordie/play/bringing/file";
import { checkFileSize, ReadingError } from "@wordie/readers/picture";
import { decodeText } from "@wordie/words";
import { CommandError, causeOf, codeOf } from "../output/error.ts";
import { warn } from "../output/print.ts";
import { t } from "../platform/translator.ts";
import { shelfWith } from "../storage/shelf.ts";

const DECODERS: Decoders = {
  text: async (bytes) => decodeText(bytes),
  pixels: async (...picture) => (await import("./pixels.ts")).pixelsOf(...picture),
};

/** A pipe or a device has no size to ask for, so the limit is checked as it is read. */
async function bytesOf(path: string): Promise<Uint8Array> {
  if (path === "-" && process.stdin.isTTY) warn(t.bringing.terminal.paste());
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkFileSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof ReadingError || !codeOf(error)) throw error;
    const message = t.bringing.terminal.unreadable({ path: quoted(path), cause: causeOf(error) });
    throw new CommandError("file-unreadable", message);
  }
  return Buffer.concat(chunks);
}

function showReading(brought: Brought): void {
  warn(t.bringing.terminal.read({ rows: textOf(brought) }));
  const doubts = doubtsOf(brought);
  for (const { row, place } of doubts) {
    const { guess = "", marks = "" } = brought.rows[row] ?? {};
    const tile = {
      letter: guess.charAt(place).toUpperCase(),
      mark: markName(t, marks[place] as Mark),
    };
    warn(t.bringing.terminal.doubt({ row: row + 1, place: place + 1, ...tile }));
  }
  if (doubts.length > 0) warn(t.bringing.terminal.mend());
}

/** The game in a file or, for `-`, on standard input. What a picture showed is said on stderr. */
export async function bringFrom(path: string): Promise<Brought> {
  try {
    const brought = await bringFile(await bytesOf(path), DECODERS, shelfWith());
    if (isPicture(brought)) showReading(brought);
    return brought;
  } catch (error) {
    throw error instanceof ReadingError ? new CommandError(error.code, t.say(error.coded)) : error;
  }
}
