/**
 * Drew the daily schedules in src/schedules/. They are promised for good, so it refuses to replace
 * them: to withdraw a word, put another in its place by hand.
 */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { rot13 } from "../src/packing.ts";
import { isSecret, wordsOfLength } from "./select.ts";
import { americanTiers, irregular, readOwnList } from "./sources.ts";
import { sensesOf } from "./wordnet.ts";

/** Four years, so that a word keeps its date from one round to the next. */
const DAYS = 1461;
const WELL_KNOWN_TIER = 35;
const HANGMAN_LENGTHS = [6, 7, 8, 9, 10];

const unfit = readOwnList("not-daily");

function wellKnown(length: number): string[] {
  return wordsOfLength(length).filter(
    (word) =>
      isSecret(word) && (americanTiers.get(word) ?? 99) <= WELL_KNOWN_TIER && !unfit.has(word),
  );
}

function isHangmanWord(word: string): boolean {
  const isForm = /(?:ing|ed|ly|est)$/.test(word) || Object.hasOwn(irregular.verb, word);
  return !isForm && sensesOf(word).some(({ part }) => part === "noun");
}

function shuffle(words: readonly string[], salt: string): string[] {
  const key = (word: string) => createHash("sha256").update(`${salt} ${word}`).digest("hex");
  return words.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** A month between a word's turns in the two games, so that one never gives the other away. */
function keepApart(order: string[], other: readonly string[]): string[] {
  const isNear = (word: string, day: number) => {
    const gap = Math.abs(other.indexOf(word) - day);
    return Math.min(gap, DAYS - gap) < 30;
  };
  order.forEach((word, day) => {
    if (!isNear(word, day)) return;
    const swap = order.findLastIndex((rival, at) => !isNear(rival, day) && !isNear(word, at));
    [order[day], order[swap]] = [order[swap] ?? word, word];
  });
  return order;
}

const fives = wellKnown(5).slice(0, DAYS);
const wordie = shuffle(fives, "wordie");
const durdle = keepApart(shuffle(fives, "durdle"), wordie);
const longer = HANGMAN_LENGTHS.flatMap((length) =>
  wellKnown(length)
    .filter(isHangmanWord)
    .slice(0, Math.ceil(DAYS / HANGMAN_LENGTHS.length)),
);
const hangman = shuffle(longer, "hangman").slice(0, DAYS);

for (const [game, words] of Object.entries({ wordie, durdle, hangman })) {
  const lines = rot13(words.join(" ")).replace(/(.{1,99})(?: |$)/g, "$1\n");
  const comment = "// Frozen: one word a day from 1 January 2026, in ROT13. Never move a word.";
  const text = `${comment}\nexport const schedule: string = \`\n${lines}\`;\n`;
  writeFileSync(new URL(`../src/schedules/${game}.ts`, import.meta.url), text, { flag: "wx" });
}
