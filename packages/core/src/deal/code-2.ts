/** Version 2 of a challenge code: its fields by name, as JSON in UTF-8, deflated. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** What most codes hold, which deflate then need only point to. It can never change. */
const DICTIONARY = strToU8(
  '{"rules":{"game":"hangman","guesses":8,"hints":true,"evil":false},"title":"","more":[{"secrets":[""],"clue":""}],"written":[""],"sender":{"name":"","guesses":[["' +
    '{"rules":{"game":"wordie","rule":"wordle","length":5,"turns":5,"boards":1,"hard":false,"strict":false,"evil":false,"language":{"code":"","alphabet":"abcdefghijklmnopqrstuvwxyz"}},"secrets":["',
);

/** Far more than a real code unpacks to. */
const MOST_BYTES = 200_000;

/** Cuts a run of bits into pieces of another width, with zeros to fill the last. */
function regrouped(pieces: Iterable<number>, from: number, to: number): number[] {
  const regrouped: number[] = [];
  let [held, bits] = [0, 0];
  for (const piece of pieces) {
    held = (held << from) | piece;
    for (bits += from; bits >= to; bits -= to) regrouped.push((held >> (bits - to)) % 2 ** to);
    held %= 2 ** bits;
  }
  return bits > 0 ? [...regrouped, held << (to - bits)] : regrouped;
}

export function toSymbols2(fields: object): number[] {
  const bytes = deflateSync(strToU8(JSON.stringify(fields)), { level: 9, dictionary: DICTIONARY });
  return regrouped(bytes, 8, 5);
}

/** What the symbols say, yet to be checked. */
export function fromSymbols2(symbols: readonly number[]): unknown {
  try {
    const bytes = inflateSync(Uint8Array.from(regrouped(symbols, 5, 8)), {
      dictionary: DICTIONARY,
    });
    return bytes.length > MOST_BYTES ? undefined : JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}
