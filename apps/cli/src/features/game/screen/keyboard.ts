import type { Board } from "@wordie/core";
import { alphabetOf, type InLanguage, keyboardOf } from "@wordie/core/rules";
import type { Palette } from "../../../ui/palette.ts";
import { centre } from "../../../ui/wrap.ts";
import { face } from "./tiles.ts";

/** The English alphabet in four lines. */
export const NARROWEST_KEYBOARD = 7;

const longestOf = (lines: readonly string[]) => Math.max(...lines.map(({ length }) => length));

/** Keys of three columns, with gaps. */
export const widestKeyboard = (rules: InLanguage) => 4 * longestOf(keyboardOf(rules)) - 1;

/** The letters of each line. `short` trades the familiar layout for fewer lines. */
export function keyLines(rules: InLanguage, width: number, short = false): readonly string[] {
  const [usual, alphabet] = [keyboardOf(rules), alphabetOf(rules)];
  if (width >= longestOf(usual) && !short) return usual;
  const perLine = Math.ceil(alphabet.length / Math.ceil(alphabet.length / width));
  return alphabet.match(new RegExp(`.{1,${perLine}}`, "g")) ?? [];
}

/**
 * What is known of each letter. An absent one is a dot. Where a key is too narrow for brackets,
 * only a letter that is in the word is a capital.
 */
export function keyboard(
  rules: InLanguage,
  keys: Board["keys"],
  width: number,
  palette: Palette,
  short = false,
) {
  const lines = keyLines(rules, width, short);
  const pitch = Math.min(4, Math.floor((width + 1) / longestOf(lines)));
  const cap = pitch >= 3 && width >= 30 ? 3 : 1;
  const key = (letter: string) => {
    const mark = keys[letter];
    if (mark === "B") return palette.dim(centre("·", cap));
    if (mark) return face(letter, mark, cap, palette);
    return cap === 1 ? letter : palette.bold(centre(letter.toUpperCase(), cap));
  };
  return lines.map((line) => centre([...line].map(key).join(pitch > cap ? " " : ""), width));
}
