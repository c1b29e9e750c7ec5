import { type Alphabet, ENGLISH, endsOf, isSpelt } from "../rules/alphabet.ts";

// Node and browsers both have this, but the language's own typings do not.
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): unknown };

const A = 97;

/** Writes words as the kernel reads them: a byte a letter, counting from "a", and one between. */
export function writeWords(
  words: readonly string[],
  length: number,
  alphabet: Alphabet,
  bytes: Uint8Array,
): void {
  // Built-ins do the work: on a first call, a loop would cost more than most searches.
  const text = `${words.join(" ")} `;
  const word = new RegExp(`[${alphabet}]{${length}} `, "g");
  if (text.length !== words.length * (length + 1) || text.replace(word, "") !== "") {
    const bad = words.find((each) => each.length !== length || !isSpelt(each, alphabet));
    const { first, last } = endsOf(alphabet);
    throw new RangeError(
      `${JSON.stringify(bad)} is not ${length} letters from ${first} to ${last}.`,
    );
  }
  if (alphabet === ENGLISH) new TextEncoder().encodeInto(text, bytes.subarray(0, text.length));
  else for (let i = 0; i < text.length; i++) bytes[i] = A + alphabet.indexOf(text.charAt(i));
}
