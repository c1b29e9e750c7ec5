import type { Board } from "@wordie/core";
import type { Palette } from "../palette.ts";
import { centre } from "../wrap.ts";
import { face } from "./tiles.ts";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The alphabet fits three lines of nine. */
export const NARROWEST_KEYBOARD = 9;

/** The letters of each line. `short` trades the familiar layout for fewer lines. */
export function keyLines(width: number, short = false): readonly string[] {
  if (width >= 10 && !short) return QWERTY;
  const perLine = Math.ceil(ALPHABET.length / Math.ceil(ALPHABET.length / width));
  return ALPHABET.match(new RegExp(`.{1,${perLine}}`, "g")) ?? [];
}

/**
 * What is known of each letter. Where there is no room for key caps, an absent letter is a dot,
 * and one that is in the word is a capital.
 */
export function keyboard(keys: Board["keys"], width: number, palette: Palette, short = false) {
  const lines = keyLines(width, short);
  const pitch = Math.min(4, Math.floor((width + 1) / (lines[0]?.length ?? 1)));
  const hasCaps = pitch === 4;
  const key = (letter: string) => {
    const mark = keys[letter];
    if (mark === "B" && !(hasCaps && palette.colour)) return palette.dim(hasCaps ? " · " : "·");
    if (mark) return face(letter, mark, hasCaps ? 3 : 1, palette);
    return hasCaps ? palette.unmarked(` ${letter.toUpperCase()} `) : letter;
  };
  return lines.map((line) => centre([...line].map(key).join(pitch > 1 ? " " : ""), width));
}
