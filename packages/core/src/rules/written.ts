/** A secret as it is written may have accents, spaces, hyphens and apostrophes. Only its letters are guessed. */
import { type Alphabet, isSpelt, unaccented } from "./alphabet.ts";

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
