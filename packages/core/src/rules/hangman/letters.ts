import { chooseWord } from "../../hash.ts";
import { ENGLISH, lettersBut } from "../alphabet.ts";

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

/** One of the available letters that the secret lacks, if there is one. */
export function absentLetter(secret: string, available: string, random: () => number) {
  const absent = [...lettersBut(secret, available)];
  return absent.length > 0 ? chooseWord(absent, random) : undefined;
}

/** The letters from a to z not yet guessed, in alphabetical order. */
export function getAvailableLetters(lettersGuessed: Iterable<string>): string {
  return lettersBut(lowered(lettersGuessed), ENGLISH);
}

/** A letter from a to z that is not in the secret and not yet guessed, if there is one. */
export function giveHint(
  secret: string,
  lettersGuessed: Iterable<string>,
  random: () => number = Math.random,
): string | undefined {
  return absentLetter(secret.toLowerCase(), getAvailableLetters(lettersGuessed), random);
}
