/** Keyboard layouts, and typing a language's letters on a keyboard that lacks them. */
import others from "../../generated/languages.js";
import { alphabetOf, ENGLISH, type InLanguage, languageCodeOf, lettersBut } from "./languages.ts";

const KEYS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
} as const;

export const LAYOUTS = ["qwerty", "azerty", "qwertz", "alphabetical"] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Enter and Backspace share the last line. */
const LAST_LINE = 7;

/** The three lines of its usual keyboard, or of another layout with the language's letters added. */
export function keyboardOf(rules: InLanguage, layout?: Layout): readonly string[] {
  const usual = others[languageCodeOf(rules)]?.keyboard ?? KEYS.qwerty;
  if (!layout || usual[0]?.startsWith(layout)) return usual;
  if (layout === "alphabetical") {
    const all = alphabetOf(rules);
    const half = Math.ceil((all.length - LAST_LINE) / 2);
    return [all.slice(0, half), all.slice(half, -LAST_LINE), all.slice(-LAST_LINE)];
  }
  let [top, middle, bottom]: readonly [string, string, string] = KEYS[layout];
  for (const letter of lettersBut(ENGLISH, alphabetOf(rules))) {
    if (bottom.length < LAST_LINE) bottom += letter;
    else if (top.length < middle.length) top += letter;
    else middle += letter;
  }
  return [top, middle, bottom];
}

/** The letters that an English keyboard lacks. Typing 1 gives the first, 2 the second, and so on. */
export function extraLetters({ language }: InLanguage): string[] {
  return [...(language?.alphabet ?? "")].filter((letter) => !ENGLISH.includes(letter)).slice(0, 9);
}

/** What a player typed, with the letter for each digit that stands in for one. */
export function withExtraLetters(typed: string, rules: InLanguage): string {
  return typed.replace(/[1-9]/g, (digit) => extraLetters(rules)[Number(digit) - 1] ?? digit);
}
