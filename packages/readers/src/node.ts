import { inflateSync } from "node:zlib";
import { decode } from "jpeg-js";
import { PNG } from "pngjs";
import { PICTURE_LIMITS, type PictureHeader } from "./picture/file.ts";
import type { Pixels } from "./picture/pixels.ts";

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

/** Unpacks the picture whose header `pictureIn` gave. It throws if the file is damaged. */
export async function pixelsOf(bytes: Uint8Array, header: PictureHeader): Promise<Pixels> {
  if (header.type === "jpeg") {
    const limits = { maxResolutionInMP: PICTURE_LIMITS.megapixels, maxMemoryUsageInMB: 1024 };
    return decode(bytes, { useTArray: true, ...limits });
  }
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  checkPng(file, header);
  return PNG.sync.read(file);
}
