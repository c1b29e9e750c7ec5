import { createReadStream } from "node:fs";
import { quoted } from "@wordie/core";
import { gameReaderText } from "@wordie/messages";
import { describeDoubts, isPicture, type ParsedGame, textOf } from "@wordie/play/game-reader";
import { type Decoders, parseGameFile } from "@wordie/play/game-reader/file";
import { pixelsOf } from "@wordie/readers/node";
import { checkFileSize, ReadingError } from "@wordie/readers/picture";
import { decodeText } from "@wordie/words";
import { CommandError, causeOf, codeOf, warn } from "../../platform/errors.ts";
import { shelfWith } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";

const DECODERS: Decoders = {
  text: async (bytes) => decodeText(bytes),
  pixels: pixelsOf,
};

/** A pipe or a device has no size to ask for, so the limit is checked as it is read. */
async function bytesOf(path: string): Promise<Uint8Array> {
  if (path === "-" && process.stdin.isTTY) warn(gameReaderText(t).terminal.paste());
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
    const message = gameReaderText(t).terminal.unreadable({
      path: quoted(path),
      cause: causeOf(error),
    });
    throw new CommandError("file-unreadable", message);
  }
  return Buffer.concat(chunks);
}

function showReading(parsed: ParsedGame): void {
  warn(gameReaderText(t).terminal.read({ rows: textOf(parsed) }));
  const doubts = describeDoubts(t, parsed);
  for (const doubt of doubts) warn(doubt);
  if (doubts.length > 0) warn(gameReaderText(t).terminal.mend());
}

/** The game in a file or, for `-`, on standard input. What a picture showed is said on stderr. */
export async function readGameFile(path: string): Promise<ParsedGame> {
  try {
    const parsed = await parseGameFile(await bytesOf(path), DECODERS, shelfWith());
    if (isPicture(parsed)) showReading(parsed);
    return parsed;
  } catch (error) {
    throw error instanceof ReadingError ? new CommandError(error.code, t.say(error.coded)) : error;
  }
}
