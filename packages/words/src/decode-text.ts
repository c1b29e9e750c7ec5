/** Reads UTF-8, UTF-16 of either byte order, or Windows-1252, and drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const markedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return new TextDecoder(markedUtf8 ? "utf-8" : "windows-1252").decode(bytes);
  }
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, English in UTF-16 shows itself by a zero in every other byte.
  const start = bytes.subarray(0, 512);
  const mostlyZero = (side: number) =>
    start.filter((byte, at) => at % 2 === side && byte === 0).length > start.length * 0.4;
  if (mostlyZero(1)) return "utf-16le";
  return mostlyZero(0) ? "utf-16be" : undefined;
}
