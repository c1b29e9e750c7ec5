/**
 * Draws one game's daily schedule into src/lists/schedules/, or into a language's folder. A schedule is
 * promised for good, so one that exists is left alone: to withdraw a word, put another in its place.
 * Usage: tsx scripts/draw-schedules.ts [--language CODE] GAME LENGTH...
 */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { LENGTHS, rot13, unpackSchedule } from "../src/lists/packing.ts";
import { pathIn, readLanguage, readWords } from "./languages/folder.ts";
import { selectWords } from "./languages/select.ts";
import { isSecret, isUnfit, wordsOfLength } from "./select.ts";
import { americanTiers, irregular } from "./sources.ts";
import { sensesOf } from "./wordnet.ts";

/** Four years, so that a word keeps its date from one round to the next. */
const DAYS = 1461;
/** Two years: the other languages have fewer secrets. */
const DAYS_ABROAD = 730;
const FROZEN = "Frozen: one word a day from 1 January 2026, in ROT13. Never move a word.";
/** A month between a word's turns in two games, so that one never gives the other away. */
const LEAST_GAP = 30;
const WELL_KNOWN_TIER = 35;
const FOLDER = new URL("../src/lists/schedules/", import.meta.url);

function wellKnown(length: number): string[] {
  return wordsOfLength(length).filter(
    (word) =>
      isSecret(word) && (americanTiers.get(word) ?? 99) <= WELL_KNOWN_TIER && !isUnfit(word),
  );
}

function isPlainNoun(word: string): boolean {
  const isForm = /(?:ing|ed|ly|est)$/.test(word) || Object.hasOwn(irregular.verb, word);
  return !isForm && sensesOf(word).some(({ part }) => part === "noun");
}

/** The commonest words, shared evenly among the lengths, and all plain nouns if there are enough. */
function choose(lengths: readonly number[]): string[] {
  const share = Math.ceil(DAYS / lengths.length);
  return lengths.flatMap((length) => {
    const words = wellKnown(length);
    const nouns = words.filter(isPlainNoun);
    return (nouns.length >= share ? nouns : words).slice(0, share);
  });
}

function shuffle(words: readonly string[], salt: string): string[] {
  const key = (word: string) => createHash("sha256").update(`${salt} ${word}`).digest("hex");
  return words.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** A schedule of fewer than `DAYS` words drifts against the others after its first round. */
function keepApart(order: string[], others: readonly (readonly string[])[]): string[] {
  const isNear = (word: string, day: number) =>
    others.some((other) => {
      const gap = Math.abs(other.indexOf(word) - day);
      return other.includes(word) && Math.min(gap, other.length - gap) < LEAST_GAP;
    });
  order.forEach((word, day) => {
    if (!isNear(word, day)) return;
    const swap = order.findLastIndex((rival, at) => !isNear(rival, day) && !isNear(word, at));
    [order[day], order[swap]] = [order[swap] ?? word, word];
  });
  return order;
}

async function readSchedule(name: string): Promise<string[]> {
  const { schedule } = await import(new URL(name, FOLDER).href);
  return unpackSchedule(schedule);
}

const linesOf = (words: string[]) => rot13(words.join(" ")).replace(/(.{1,99})(?: |$)/g, "$1\n");

async function drawInLanguage(code: string, game: string, lengths: readonly number[]) {
  const file = pathIn(code, "schedules", `${game}.txt`);
  if (existsSync(file)) return console.log(`${file} exists, and is left as it is.`);
  mkdirSync(pathIn(code, "schedules"), { recursive: true });
  const others = readdirSync(pathIn(code, "schedules")).map((name) =>
    readWords(code, `schedules/${basename(name, ".txt")}`).map(rot13),
  );
  const commonest = (await selectWords(readLanguage(code)))
    .filter(({ length }) => lengths.includes(length))
    .flatMap(({ secrets }) =>
      [...secrets.keys()].slice(0, Math.ceil(DAYS_ABROAD / lengths.length)),
    );
  const words = keepApart(shuffle(commonest, game).slice(0, DAYS_ABROAD), others);
  writeFileSync(file, `# ${FROZEN}\n${linesOf(words)}`);
  console.log(`Drew ${words.length} days into ${file}.`);
}

const { values, positionals } = parseArgs({
  options: { language: { type: "string" } },
  allowPositionals: true,
});
const [game = "", ...typed] = positionals;
const lengths = [...new Set(typed.map(Number))];
const file = new URL(`${game}.ts`, FOLDER);

if (!/^[a-z]+$/.test(game) || !lengths.length || lengths.some((n) => !LENGTHS.includes(n))) {
  console.error(
    "Usage: draw-schedules.ts GAME LENGTH..., with a lower-case name and 4 to 11 letters",
  );
  process.exitCode = 2;
} else if (values.language) {
  await drawInLanguage(values.language, game, lengths);
} else if (existsSync(file)) {
  console.log(`src/lists/schedules/${game}.ts exists, and is left as it is.`);
} else {
  const others = await Promise.all(readdirSync(FOLDER).map(readSchedule));
  const words = keepApart(shuffle(choose(lengths), game).slice(0, DAYS), others);
  writeFileSync(file, `// ${FROZEN}\nexport const schedule: string = \`\n${linesOf(words)}\`;\n`);
  console.log(
    `Drew ${words.length} days into src/lists/schedules/${game}.ts. Add it to src/lists/built-in.ts.`,
  );
}
