import { inflateSync } from "node:zlib";
import exifr from "exifr";
import { decode } from "jpeg-js";
import { PNG } from "pngjs";
import { PICTURE_LIMITS, type PictureHeader } from "./picture/file.ts";
import type { Pixels } from "./picture/pixels.ts";

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;
/** Four channels of 16 bits, and the byte that starts each line. */
const MOST_BYTES_A_PIXEL = 9;

/**
 * The file as far as its last chunk. pngjs refuses what phones add after that, believes a second
 * header, and unpacks an interlaced picture however large it grows.
 */
function checkedPng(file: Buffer, { width, height }: PictureHeader): Buffer {
  const packed: Buffer[] = [];
  let at = SIGNATURE_BYTES;
  for (let type = ""; type !== "IEND"; at += file.readUInt32BE(at) + FRAME_BYTES) {
    type = file.toString("latin1", at + 4, at + 8);
    if (type === "IHDR" && at > SIGNATURE_BYTES) throw new Error("The picture has two headers.");
    if (type === "IDAT") packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  inflateSync(Buffer.concat(packed), { maxOutputLength: width * height * MOST_BYTES_A_PIXEL });
  return file.subarray(0, at);
}

/** As a browser shows it. Of EXIF's eight orientations, the last four swap rows with columns. */
function upright(stored: Pixels, orientation = 1): Pixels {
  if (!(orientation >= 2 && orientation <= 8)) return stored;
  const isSwapped = orientation > 4;
  const [fromRight, fromBottom] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((some) => some.includes(orientation));
  const [width, height] = isSwapped ? [stored.height, stored.width] : [stored.width, stored.height];
  const from = new Uint32Array(new Uint8Array(stored.data).buffer);
  const to = from.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [u, v] = isSwapped ? [y, x] : [x, y];
    const line = fromBottom ? stored.height - 1 - v : v;
    return from[line * stored.width + (fromRight ? stored.width - 1 - u : u)] as number;
  });
  return { width, height, data: new Uint8Array(to.buffer) };
}

/** Unpacks the picture whose header `pictureIn` gave. It throws if the file is damaged. */
export async function pixelsOf(bytes: Uint8Array, header: PictureHeader): Promise<Pixels> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const limits = { maxResolutionInMP: PICTURE_LIMITS.megapixels, maxMemoryUsageInMB: 1024 };
  const stored =
    header.type === "jpeg"
      ? decode(file, { useTArray: true, ...limits })
      : PNG.sync.read(checkedPng(file, header));
  // A browser, too, shows a picture whose notes are damaged.
  return upright(stored, await exifr.orientation(file).catch(() => undefined));
}
