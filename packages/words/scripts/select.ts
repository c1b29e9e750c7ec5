/** Says which words are secrets, in what order words come, and which are never shown unasked. */
import { basesOf, basesOfS } from "./inflections.ts";
import { allWords, americanTiers, profanities, rankOf, readLines, readOwnList } from "./sources.ts";

/** Beyond the last rank. */
const UNRANKED = 1e6;

const denied = readOwnList("denied");
const innocent = readOwnList("innocent");
const secrets = readOwnList("secrets");
const unfit = readOwnList("not-daily");
/** Roots that have no harmless word among their compounds. */
const OFFENSIVE_ROOT = /fuck|shit(?!ak|tah|tim)|nigg[ae]r|cunt|whore|bitch|faggot|slut|jizz|porn/;

const isListed = (word: string) =>
  !innocent.has(word) && (denied.has(word) || profanities.has(word));

export function isDenied(word: string): boolean {
  if (innocent.has(word)) return false;
  const forms = [word, ...basesOfS(word), ...basesOf(word, "ed"), ...basesOf(word, "ing")];
  return OFFENSIVE_ROOT.test(word) || forms.some(isListed);
}

export const isSecret = (word: string) => secrets.has(word);

/** Whether a word is too grim, too slight or too obscure for a puzzle that everyone plays. */
export const isUnfit = (word: string) => unfit.has(word);

/**
 * The dictionary's words of one length, commonest first. Those that the subtitles do not rank
 * follow by their SCOWL level, and then in alphabetical order.
 */
export function wordsOfLength(length: number): string[] {
  const words = [...allWords].filter((word) => word.length === length).sort();
  const place = (word: string) => rankOf(word) ?? UNRANKED + (americanTiers.get(word) ?? 99);
  return words.sort((a, b) => place(a) - place(b));
}

/** The words of each theme, of its easy part and of the easy level, by the name that a game stores. */
export function themes(): Record<string, string> {
  const lists = new Map<string, string[]>();
  for (const [name = "", ...words] of readLines("themes").map((line) => line.split(" "))) {
    lists.set(name, [...(lists.get(name) ?? []), ...words.filter(isSecret)]);
  }
  const easy = new Set(lists.get("easy"));
  for (const [name, words] of [...lists].filter(([name]) => name !== "easy")) {
    lists.set(
      `${name}-easy`,
      words.filter((word) => easy.has(word)),
    );
  }
  return Object.fromEntries(Array.from(lists, ([name, words]) => [name, words.join(" ")]));
}
