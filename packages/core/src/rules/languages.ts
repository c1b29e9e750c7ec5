/** Each language's letters, and how typed and written text is spelt in them. */
import foldings from "../../generated/foldings.js";
import others from "../../generated/languages.js";
import type { Language } from "./fields.ts";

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

/** The codes of the languages that can be played. Rules that name none are in the first. */
export const LANGUAGES: readonly string[] = ["en", ...Object.keys(others)];

/** Rules, a puzzle, or anything else that is in some language. */
export interface InLanguage {
  language?: Language | undefined;
}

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

// A secret as it is written may have accents, spaces, hyphens and apostrophes. Only its letters are guessed.

const JOINERS = /[\s'’-]/g;

/** The letters that find one written character: none for a space, and two for the likes of œ. */
function lettersFor(character: string, alphabet: Alphabet): string {
  return alphabet.includes(character) ? character : unaccented(character).replace(JOINERS, "");
}

/** The letters to be guessed, or nothing if the alphabet cannot spell them. */
export function lettersOf(written: string, alphabet: Alphabet): string | undefined {
  if (isSpelt(written, alphabet)) return written;
  const characters = [...written.toLowerCase().normalize()];
  const letters = characters.map((character) => lettersFor(character, alphabet)).join("");
  return isSpelt(letters, alphabet) ? letters : undefined;
}

/** Whether it is more than one unbroken word, and so will not fit a row of tiles. */
export function isPhrase(written: string): boolean {
  return written.search(JOINERS) >= 0;
}

/** A written secret with `_` for each of its `letters` that is still `_`, such as `i_e _____`. */
export function shownAs(written: string, letters: string, alphabet: Alphabet): string {
  let at = 0;
  return Array.from(written, (character) => {
    const from = at;
    at += lettersFor(character.toLowerCase(), alphabet).length;
    const part = letters.slice(from, at);
    return part.includes("_") ? part : character;
  }).join("");
}
