import Encoding from "encoding-japanese";

/** The detector's names, in the order that it tries them, with `TextDecoder`'s. */
const UNICODE: Record<string, string> = { UTF16LE: "utf-16le", UTF16BE: "utf-16be", UTF8: "utf-8" };

/**
 * Reads UTF-8, UTF-16 of either byte order, or Windows-1252, and drops a byte-order mark. This
 * detector checks every byte and uses no statistics, so a file's size cannot mislead it.
 */
export function decodeText(bytes: Uint8Array): string {
  const found = Encoding.detect(bytes, Object.keys(UNICODE));
  return new TextDecoder(found ? UNICODE[found] : "windows-1252").decode(bytes);
}
