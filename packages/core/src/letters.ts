import { WordieError } from "./error.ts";

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

function lowered(letters: Iterable<string>): Set<string> {
  return new Set(Array.from(letters, (letter) => letter.toLowerCase()));
}

/** The secret with `_` for each letter not yet guessed, such as `h_pp_`. */
export function getGuessedWord(secret: string, lettersGuessed: Iterable<string>): string {
  const guessed = lowered(lettersGuessed);
  return Array.from(secret.toLowerCase(), (l) => (guessed.has(l) ? l : "_")).join("");
}

export function isWordGuessed(secret: string, lettersGuessed: Iterable<string>): boolean {
  return !getGuessedWord(secret, lettersGuessed).includes("_");
}

/** The letters not yet guessed, in alphabetical order. */
export function getAvailableLetters(lettersGuessed: Iterable<string>): string {
  const guessed = lowered(lettersGuessed);
  return [...ALPHABET].filter((letter) => !guessed.has(letter)).join("");
}

/** A letter that is not in the secret and not yet guessed, if there is one. */
export function giveHint(
  secret: string,
  lettersGuessed: Iterable<string>,
  random: () => number = Math.random,
): string | undefined {
  const absent = [...getAvailableLetters([...lettersGuessed, ...secret])];
  return absent.length > 0 ? chooseWord(absent, random) : undefined;
}

/** One of the words, each as likely as any other. */
export function chooseWord(words: readonly string[], random: () => number = Math.random): string {
  const word = words[Math.min(Math.floor(random() * words.length), words.length - 1)];
  if (word === undefined) throw new WordieError("no-words", "There are no words to choose from.");
  return word;
}
