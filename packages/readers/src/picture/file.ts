import { readersText } from "@wordie/messages";
import { imageDimensionsFromData } from "image-dimensions";
import { ReadingError } from "../error.ts";

/** A screenshot of a 6K display has 21 million pixels. */
export const PICTURE_LIMITS = { megabytes: 25, megapixels: 25 } as const;
/** In pixels, and in times the other side. No row of letters fits in less, and no screen is longer. */
const SIDE = { least: 10, mostTimes: 100 };

export function checkFileSize(bytes: number): void {
  if (bytes <= PICTURE_LIMITS.megabytes * 1024 * 1024) return;
  throw new ReadingError("too-large", readersText.coded("fileTooLarge", PICTURE_LIMITS));
}

export interface PictureHeader {
  type: "png" | "jpeg";
  width: number;
  height: number;
}

/**
 * What a file's first bytes say of the picture in it, whatever it is named; nothing if it is no
 * picture. One that is too large to unpack, too thin for a board, or of another format, is refused here.
 */
export function pictureIn(bytes: Uint8Array): PictureHeader | undefined {
  checkFileSize(bytes.length);
  const header = imageDimensionsFromData(bytes);
  if (!header) return undefined;
  const { type, width, height } = header;
  if (type !== "png" && type !== "jpeg") {
    throw new ReadingError(
      "bad-picture",
      readersText.coded("otherFormat", { format: type.toUpperCase() }),
    );
  }
  if (width * height > PICTURE_LIMITS.megapixels * 1_000_000) {
    const message = readersText.coded("tooManyPixels", { width, height, ...PICTURE_LIMITS });
    throw new ReadingError("too-large", message);
  }
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (short < SIDE.least || long > SIDE.mostTimes * short) {
    throw new ReadingError("no-board", readersText.coded("tooThin", { width, height }));
  }
  return { type, width, height };
}
