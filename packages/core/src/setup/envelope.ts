import { WordieError } from "../error.ts";
import { hash } from "../hash.ts";

/** 32 characters that are safe in an address, a flag's value and a chat, in either case. */
const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
const VERSION = "1";
const CHECK_LENGTH = 6;
const LONGEST = 2000;

export function damaged(): never {
  throw new WordieError(
    "bad-challenge",
    "This challenge code is damaged. Copy all of it again, or ask for a new one.",
  );
}

function checksum(symbols: readonly number[]): string {
  const sum = hash(VERSION + symbols.join());
  return Array.from(
    { length: CHECK_LENGTH },
    (_, i) => DIGITS[Math.floor(sum / 32 ** i) % 32],
  ).join("");
}

/** Its own inverse. The checksum is the key, so that similar words get unrelated codes. */
function masked(symbols: readonly number[], key: string): number[] {
  return symbols.map((symbol, i) => symbol ^ (hash(`${key}${i}`) % 32));
}

/** Wraps five-bit symbols as a version, a 30-bit checksum, and the symbols masked. */
export function seal(symbols: readonly number[]): string {
  const key = checksum(symbols);
  const body = masked(symbols, key).map((symbol) => DIGITS[symbol]);
  return VERSION + key + body.join("");
}

export function unseal(text: string): number[] {
  const code = text.toLowerCase();
  if (code.length > LONGEST || [...code].some((digit) => !DIGITS.includes(digit))) damaged();
  if (/^[2-9].{12}/.test(code)) {
    throw new WordieError(
      "bad-challenge",
      "This challenge code is damaged, or from a newer Wordie. Check it, or update Wordie.",
    );
  }
  const key = code.slice(1, 1 + CHECK_LENGTH);
  const body = Array.from(code.slice(1 + CHECK_LENGTH), (digit) => DIGITS.indexOf(digit));
  const symbols = masked(body, key);
  return code.startsWith(VERSION) && checksum(symbols) === key ? symbols : damaged();
}
