/** The codes that carry a challenge or a review in a link. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { coded, WordieError } from "../error.ts";
import { hash } from "../hash.ts";
import { LONGEST_CODE } from "../rules/fields.ts";
import { ENGLISH } from "../rules/languages.ts";
import { printable } from "../text.ts";
import type { Challenge } from "./challenge.ts";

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

// Version 1 of a challenge code: four symbols of rules, then five bits a letter. It cannot change.

const GAMES = ["wordie", "durdle", "hangman"];
const HEADER_LENGTH = 4;

/** Game and boards, switches, the limit, the length. */
function headerOf({ rules, secrets }: Challenge): number[] {
  const kind = GAMES.indexOf(rules.game) + 4 * Math.log2(secrets.length);
  const length = secrets[0]?.length ?? 0;
  if ("guesses" in rules) return [kind, Number(rules.hints), rules.guesses, length];
  const switches =
    Number(rules.hard) + 2 * Number(rules.strict) + 4 * Number(rules.rule === "durdle");
  return [kind, switches, rules.turns ?? 0, length];
}

/** A lower-case letter or a space is one symbol; any other UTF-16 unit is 30 + two, or 31 + four. */
function clueSymbols(clue: string): number[] {
  return clue.split("").flatMap((unit) => {
    const plain = `${ENGLISH} `.indexOf(unit);
    if (plain >= 0) return [plain];
    const code = unit.charCodeAt(0);
    const low = [(code >> 5) & 31, code & 31];
    return code < 1024 ? [30, ...low] : [31, code >> 15, (code >> 10) & 31, ...low];
  });
}

function clueText(symbols: readonly number[]): string {
  let clue = "";
  for (let i = 0; i < symbols.length; i++) {
    const symbol = symbols[i] as number;
    const width = symbol < 30 ? 0 : symbol === 30 ? 2 : 4;
    const code = symbols.slice(i + 1, i + 1 + width).reduce((sum, digit) => sum * 32 + digit, 0);
    clue += width ? String.fromCharCode(code) : `${ENGLISH} `.charAt(symbol);
    i += width;
  }
  return clue;
}

/** Whatever this version has no room for is left out. */
export function toSymbols1(challenge: Challenge): number[] {
  const letters = Array.from(challenge.secrets.join(""), (letter) => ENGLISH.indexOf(letter));
  return [...headerOf(challenge), ...letters, ...clueSymbols(challenge.clue ?? "")];
}

/** What the symbols say, yet to be checked. */
export function fromSymbols1(symbols: readonly number[]): unknown {
  const [kind = 0, switches = 0, limit = 0, length = 0] = symbols;
  const [game, boards] = [GAMES[kind % 4], 2 ** (kind >> 2)];
  if (symbols.length < HEADER_LENGTH + boards * length) return undefined;
  const secrets = Array.from({ length: boards }, (_, board) =>
    symbols
      .slice(HEADER_LENGTH + board * length, HEADER_LENGTH + (board + 1) * length)
      .map((symbol) => ENGLISH[symbol] ?? "?")
      .join(""),
  );
  const [first, strict, durdle] = [1, 2, 4].map((bit) => (switches & bit) > 0);
  const [rule, turns] = [durdle ? "durdle" : "wordle", limit || null];
  const rules =
    game === "hangman"
      ? { game, guesses: limit, hints: first, evil: false }
      : { game, rule, length, turns, boards, hard: first, strict, evil: false };
  const clue = printable(clueText(symbols.slice(HEADER_LENGTH + boards * length))).trim();
  return { rules, secrets, ...(clue && { clue }) };
}

// Version 2 of a challenge code: its fields by name, as JSON in UTF-8, deflated.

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

/** Plain data as a code for an address, masked as a challenge is so that no word can be read. */
export function writeReviewCode(review: object): string {
  return seal(toSymbols2({ review }), 2);
}

/** What a code holds, yet to be checked. Throws if it is damaged. */
export function readReviewCode(code: string): Record<string, unknown> {
  return Object(Object(fromSymbols2(unseal(code).symbols)).review);
}
