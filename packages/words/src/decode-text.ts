/// <reference path="./encoding-detect.d.ts" />
// The library's main file adds 80 KB of Japanese tables to every start.
import detector from "encoding-japanese/src/encoding-detect.js";

/** The detector's tests, in the order to try them, with `TextDecoder`'s names. */
const UNICODE = [
  [detector.isUTF16LE, "utf-16le"],
  [detector.isUTF16BE, "utf-16be"],
  [detector.isUTF8, "utf-8"],
] as const;
const JUDGED_BYTES = 200_000;

/**
 * Reads UTF-8, UTF-16 of either byte order, or Windows-1252, and drops a byte-order mark. This
 * detector checks every byte and uses no statistics, so a file's size cannot mislead it.
 */
export function decodeText(bytes: Uint8Array): string {
  const [, found] = UNICODE.find(([fits]) => fits(bytes)) ?? [];
  if (found) return new TextDecoder(found).decode(bytes);
  // It also turns down UTF-8 that has an escape character, or was cut within a letter.
  const start = new TextDecoder().decode(bytes.subarray(0, JUDGED_BYTES));
  const count = (pattern: RegExp) => start.match(pattern)?.length ?? 0;
  const isUtf8 = count(/[^\p{ASCII}\ufffd]/gu) > count(/\ufffd/g);
  return new TextDecoder(isUtf8 ? "utf-8" : "windows-1252").decode(bytes);
}
