import type { Board } from "@wordie/core";
import type { Palette } from "../output/palette.ts";
import { centre } from "../output/wrap.ts";
import { face } from "./tiles.ts";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The alphabet in four lines. */
export const NARROWEST_KEYBOARD = 7;
/** Ten keys of three columns, with gaps. */
export const WIDEST_KEYBOARD = 39;

/** The letters of each line. `short` trades the familiar layout for fewer lines. */
export function keyLines(width: number, short = false): readonly string[] {
  if (width >= 10 && !short) return QWERTY;
  const perLine = Math.ceil(ALPHABET.length / Math.ceil(ALPHABET.length / width));
  return ALPHABET.match(new RegExp(`.{1,${perLine}}`, "g")) ?? [];
}

/**
 * What is known of each letter. An absent one is a dot. Where a key is too narrow for brackets,
 * only a letter that is in the word is a capital.
 */
export function keyboard(keys: Board["keys"], width: number, palette: Palette, short = false) {
  const lines = keyLines(width, short);
  const pitch = Math.min(4, Math.floor((width + 1) / (lines[0]?.length ?? 1)));
  const cap = pitch >= 3 && width >= 30 ? 3 : 1;
  const key = (letter: string) => {
    const mark = keys[letter];
    if (mark === "B") return palette.dim(centre("·", cap));
    if (mark) return face(letter, mark, cap, palette);
    return cap === 1 ? letter : palette.bold(centre(letter.toUpperCase(), cap));
  };
  return lines.map((line) => centre([...line].map(key).join(pitch > cap ? " " : ""), width));
}
