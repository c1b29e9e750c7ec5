import type { RawOptions } from "@wordie/core";
import { puzzlesFrom } from "@wordie/core/coach";
import { unlessRefused } from "../checked.ts";

/** Whether a text is already in core's own form, which alone can tell of several boards. */
export function isPlainRows(text: string, options: RawOptions): boolean {
  // To core, a line of squares could be a guess such as BBBBB.
  const startsWithWord = /^[\s,;]*(?:\p{L}|$)/u.test(text);
  return startsWithWord && unlessRefused(() => puzzlesFrom(text, options)) !== undefined;
}
