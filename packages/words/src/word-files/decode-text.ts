/// <reference path="./encoding-detect.d.ts" />
// The library's main file adds 80 KB of Japanese tables to every start.
import detector from "encoding-japanese/src/encoding-detect.js";

/** The detector's tests, in the order to try them, with `TextDecoder`'s names. */
const UNICODE = [
  [detector.isUTF16LE, "utf-16le"],
  [detector.isUTF16BE, "utf-16be"],
  [detector.isUTF8, "utf-8"],
] as const;

/**
 * Reads UTF-8, UTF-16 of either byte order, or Windows-1252, and drops a byte-order mark. This
 * detector checks every byte and uses no statistics, so a file's size cannot mislead it.
 */
export function decodeText(bytes: Uint8Array): string {
  const [, found = "windows-1252"] = UNICODE.find(([fits]) => fits(bytes)) ?? [];
  return new TextDecoder(found).decode(bytes);
}
