import foldings from "../../generated/foldings.js";
import type { InLanguage } from "./languages.ts";

/** The letters of a language, in lower case and in its own order. */
export type Alphabet = string;

export const ENGLISH: Alphabet = "abcdefghijklmnopqrstuvwxyz";

/** Rules that name no language are English. */
export function alphabetOf(rules: { language?: { alphabet: Alphabet } | undefined }): Alphabet {
  return rules.language?.alphabet ?? ENGLISH;
}

/** A folding is for a letter that Unicode does not take apart, such as ß. */
export function unaccented(letter: string): string {
  return foldings[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, "");
}

/**
 * Typed text in a language's own letters, or nothing if it has others. An accent counts only on a
 * letter that the alphabet has. English has none to leave out, so there it is a mistake.
 */
export function spell(text: string, { language }: InLanguage): string | undefined {
  // Tested before changing case: the Kelvin sign, for one, lowers to a plain k.
  if (!language) return /^[a-zA-Z]*$/.test(text) ? text.toLowerCase() : undefined;
  const { alphabet } = language;
  const letters = Array.from(text.toLowerCase().normalize(), (letter) =>
    alphabet.includes(letter) ? letter : unaccented(letter),
  ).join("");
  return isSpelt(letters, alphabet) ? letters : undefined;
}

export function isSpelt(word: string, alphabet: Alphabet): boolean {
  for (const letter of word) if (!alphabet.includes(letter)) return false;
  return true;
}

export function lettersBut(taken: Iterable<string>, alphabet: Alphabet): string {
  const gone = new Set(taken);
  return [...alphabet].filter((letter) => !gone.has(letter)).join("");
}

/** For a message that names the alphabet, as in "a to z". */
export function endsOf(alphabet: Alphabet): { first: string; last: string } {
  return { first: alphabet.charAt(0), last: alphabet.slice(-1) };
}
