import others from "../../generated/languages.js";
import { ENGLISH } from "./alphabet.ts";
import type { Language } from "./fields.ts";

/** The codes of the languages that can be played. Rules that name none are in the first. */
export const LANGUAGES: readonly string[] = ["en", ...Object.keys(others)];

/** Rules, a puzzle, or anything else that is in some language. */
export interface InLanguage {
  language?: Language | undefined;
}

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** What the rules hold for the `language` option. English leaves no trace. */
export function languageOf(code = "en"): Language | undefined {
  const alphabet = others[code]?.alphabet;
  return alphabet ? { code, alphabet } : undefined;
}

export function languageCodeOf({ language }: InLanguage): string {
  return language?.code ?? "en";
}

/** As its own speakers call it. One from a newer release has only its code. */
export function nameOfLanguage(code: string): string {
  return code === "en" ? "English" : (others[code]?.name ?? code);
}

/** The three lines of its usual keyboard. */
export function keyboardOf(rules: InLanguage): readonly string[] {
  return others[languageCodeOf(rules)]?.keyboard ?? QWERTY;
}

/** The letters that an English keyboard lacks. Typing 1 gives the first, 2 the second, and so on. */
export function extraLetters({ language }: InLanguage): string[] {
  return [...(language?.alphabet ?? "")].filter((letter) => !ENGLISH.includes(letter)).slice(0, 9);
}

/** What a player typed, with the letter for each digit that stands in for one. */
export function withExtraLetters(typed: string, rules: InLanguage): string {
  return typed.replace(/[1-9]/g, (digit) => extraLetters(rules)[Number(digit) - 1] ?? digit);
}
