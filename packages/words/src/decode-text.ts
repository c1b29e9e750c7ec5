import { legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** Reads UTF-8, Windows-1252, or UTF-16 with a byte-order mark, and drops the mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}
