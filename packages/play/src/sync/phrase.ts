/**
 * The phrase that pairs devices: ten random words of 1,031, which is 100 bits, and two that check
 * them. 1,031 is prime, so the checks are a Reed–Solomon code: they find any one wrong word and say
 * where it is, and notice any two, or a swap.
 */
import { type Coded, quoted } from "@wordie/core";
import { syncText } from "@wordie/messages";
import type { Access } from "../mailboxes/client.ts";
import { derive, mailboxNameOf } from "../mailboxes/protocol.ts";
import { serverOfLink } from "../server/index.ts";
import { PHRASE_WORDS } from "./phrase-words.ts";

const LENGTH = 12;
const PRIME = 1031;

const reduced = (number: number) => ((number % PRIME) + PRIME) % PRIME;

/** The plain sum and the sum weighted by place. Both are 0 for a sound phrase. */
function sumsOf(numbers: readonly number[]): [number, number] {
  const sum = (weight: (i: number) => number) =>
    reduced(numbers.reduce((total, number, i) => total + number * weight(i), 0));
  return [sum(() => 1), sum((i) => i + 1)];
}

/** Draws again above the prime, so that each word is as likely as any other. */
function randomNumber(): number {
  const [drawn = 0] = crypto.getRandomValues(new Uint16Array(1));
  return drawn % 2048 < PRIME ? drawn % 2048 : randomNumber();
}

/** Its words, with a space between each two. */
export function newPhrase(): string {
  const numbers = Array.from({ length: LENGTH - 2 }, randomNumber);
  const [plain, weighted] = sumsOf(numbers);
  const last = reduced((LENGTH - 1) * plain - weighted);
  return [...numbers, reduced(-plain - last), last].map((n) => PHRASE_WORDS[n]).join(" ");
}

/** Whether one letter added, dropped, changed or swapped with the next makes one the other. */
function isSlipOf(typed: string, word: string): boolean {
  const at = [...word, ""].findIndex((letter, i) => letter !== typed[i]);
  const [a, b] = [typed.slice(at), word.slice(at)];
  const swapped = `${a[1]}${a[0]}${a.slice(2)}`;
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped === b;
}

function problemWith(words: readonly string[]): Coded | undefined {
  const numbers = words.map((word) => PHRASE_WORDS.indexOf(word));
  const unknown = numbers.indexOf(-1);
  if (unknown >= 0) {
    const typed = words[unknown] as string;
    const values = { place: unknown + 1, word: quoted(typed) };
    const [likely, ...others] = PHRASE_WORDS.filter((word) => isSlipOf(typed, word));
    return likely && others.length === 0
      ? syncText.coded("phrase.misspelt", { ...values, likely: quoted(likely) })
      : syncText.coded("phrase.unknown", values);
  }
  if (words.length !== LENGTH) {
    return syncText.coded("phrase.length", { count: words.length, length: LENGTH });
  }
  const [plain, weighted] = sumsOf(numbers);
  if (plain === 0) return weighted === 0 ? undefined : syncText.coded("phrase.order");
  const wrong = words.findIndex((_, i) => reduced(plain * (i + 1)) === weighted);
  if (wrong < 0) return syncText.coded("phrase.several");
  return syncText.coded("phrase.wrong", { place: wrong + 1, word: quoted(words[wrong] as string) });
}

const PAGE = "sync";

/** The phrase stands after `#`, which a browser never sends. */
export function linkOf(server: string, phrase: string): string {
  return `${server}${PAGE}/#${phrase.replaceAll(" ", "-")}`;
}

export type ReadPhrase = { phrase: string; server: string | undefined } | { problem: Coded };

/** A phrase in any case and with anything between its words; or a link, which names its server. */
export function readPhrase(text: string): ReadPhrase {
  const [, address, typed = text] = text.match(/^\s*(https?:\/\/[^#\s]*)#?(.*)/is) ?? [];
  const words = typed.toLowerCase().match(/\p{L}+/gu) ?? [];
  const problem = problemWith(words);
  if (problem) return { problem };
  return { phrase: words.join(" "), server: serverOfLink(address ?? "", PAGE) };
}

export const tokenOfPhrase = (phrase: string) => derive(phrase, "token");

/** The server is told the token and the name, and can work out the key from neither. */
export function accessOf(server: string, phrase: string): Access {
  const token = tokenOfPhrase(phrase);
  return { server, name: mailboxNameOf(token), key: derive(phrase, "key"), tokens: [token] };
}
