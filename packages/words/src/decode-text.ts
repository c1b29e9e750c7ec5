import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isUtf8 from "isutf8";

/** Reads UTF-8, Windows-1252, or UTF-16 with a byte-order mark, and drops the mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}
