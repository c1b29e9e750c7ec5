import Encoding from "encoding-japanese";

/** The detector's names, in the order that it tries them, with `TextDecoder`'s. */
const UNICODE: Record<string, string> = { UTF16LE: "utf-16le", UTF16BE: "utf-16be", UTF8: "utf-8" };
const JUDGED_BYTES = 200_000;

/**
 * Reads UTF-8, UTF-16 of either byte order, or Windows-1252, and drops a byte-order mark. This
 * detector checks every byte and uses no statistics, so a file's size cannot mislead it.
 */
export function decodeText(bytes: Uint8Array): string {
  const found = Encoding.detect(bytes, Object.keys(UNICODE));
  if (found) return new TextDecoder(UNICODE[found]).decode(bytes);
  // It also turns down UTF-8 that has an escape character, or was cut within a letter.
  const start = new TextDecoder().decode(bytes.subarray(0, JUDGED_BYTES));
  const count = (pattern: RegExp) => start.match(pattern)?.length ?? 0;
  const isUtf8 = count(/[^\p{ASCII}\ufffd]/gu) > count(/\ufffd/g);
  return new TextDecoder(isUtf8 ? "utf-8" : "windows-1252").decode(bytes);
}
