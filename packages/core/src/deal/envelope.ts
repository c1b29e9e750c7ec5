import { coded } from "../coded.ts";
import { WordieError } from "../error.ts";
import { hash } from "../hash.ts";
import { LONGEST_CODE } from "../rules/fields.ts";

/** 32 characters that are safe in an address, a flag's value and a chat, in either case. */
const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
const CHECK_LENGTH = 6;

export function badCode(why: "codeDamaged" | "codeCutShort" | "codeNewer" = "codeDamaged"): never {
  throw new WordieError("bad-challenge", coded(why));
}

function checksum(symbols: readonly number[], version: number): string {
  const sum = hash(version + symbols.join());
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
export function seal(symbols: readonly number[], version = 1): string {
  const key = checksum(symbols, version);
  const body = masked(symbols, key).map((symbol) => DIGITS[symbol]);
  return version + key + body.join("");
}

export function unseal(text: string): { version: number; symbols: number[] } {
  const code = text.toLowerCase();
  if (code.length > LONGEST_CODE || [...code].some((digit) => !DIGITS.includes(digit))) badCode();
  if (/^[3-9].{12}/.test(code)) badCode("codeNewer");
  const version = Number(code.charAt(0));
  const key = code.slice(1, 1 + CHECK_LENGTH);
  const body = Array.from(code.slice(1 + CHECK_LENGTH), (digit) => DIGITS.indexOf(digit));
  const symbols = masked(body, key);
  if (checksum(symbols, version) === key) return { version, symbols };
  // These are the long ones, which a chat or a mail breaks off.
  return badCode(version === 2 ? "codeCutShort" : "codeDamaged");
}
