import { createReadStream } from "node:fs";
import { inflateSync } from "node:zlib";
import { type Mark, quoted } from "@wordie/core";
import { markName } from "@wordie/messages";
import { doubtsOf, isPicture, type ParsedGame, textOf } from "@wordie/play/game-reader";
import { type Decoders, parseGameFile } from "@wordie/play/game-reader/file";
import {
  checkFileSize,
  PICTURE_LIMITS,
  type PictureHeader,
  type Pixels,
  ReadingError,
} from "@wordie/readers/picture";
import { decodeText } from "@wordie/words";
import { decode } from "jpeg-js";
import { PNG } from "pngjs";
import { CommandError, causeOf, codeOf, warn } from "../../platform/errors.ts";
import { shelfWith } from "../../platform/session.ts";
import { t } from "../../platform/translator.ts";

const SIGNATURE_BYTES = 8;
/** Four channels of 16 bits, and the byte that starts each line. */
const MOST_BYTES_A_PIXEL = 9;

/** pngjs believes a second header, and unpacks an interlaced picture however large it grows. */
function checkPng(file: Buffer, { width, height }: PictureHeader): void {
  const packed: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at + 8 <= file.length; at += file.readUInt32BE(at) + 12) {
    const type = file.toString("latin1", at + 4, at + 8);
    if (type === "IEND") break;
    if (type === "IHDR" && at > SIGNATURE_BYTES) throw new Error("The picture has two headers.");
    if (type === "IDAT") packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: width * height * MOST_BYTES_A_PIXEL });
}

export async function pixelsOf(bytes: Uint8Array, header: PictureHeader): Promise<Pixels> {
  if (header.type === "jpeg") {
    const limits = { maxResolutionInMP: PICTURE_LIMITS.megapixels, maxMemoryUsageInMB: 1024 };
    return decode(bytes, { useTArray: true, ...limits });
  }
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  checkPng(file, header);
  return PNG.sync.read(file);
}

const DECODERS: Decoders = {
  text: async (bytes) => decodeText(bytes),
  pixels: pixelsOf,
};

/** A pipe or a device has no size to ask for, so the limit is checked as it is read. */
async function bytesOf(path: string): Promise<Uint8Array> {
  if (path === "-" && process.stdin.isTTY) warn(t.gameReader.terminal.paste());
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
    const message = t.gameReader.terminal.unreadable({ path: quoted(path), cause: causeOf(error) });
    throw new CommandError("file-unreadable", message);
  }
  return Buffer.concat(chunks);
}

function showReading(parsed: ParsedGame): void {
  warn(t.gameReader.terminal.read({ rows: textOf(parsed) }));
  const doubts = doubtsOf(parsed);
  for (const { row, place } of doubts) {
    const { guess = "", marks = "" } = parsed.rows[row] ?? {};
    const tile = {
      letter: guess.charAt(place).toUpperCase(),
      mark: markName(t, marks[place] as Mark),
    };
    warn(t.gameReader.terminal.doubt({ row: row + 1, place: place + 1, ...tile }));
  }
  if (doubts.length > 0) warn(t.gameReader.terminal.mend());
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
