/** Reads WordNet's senses. The formats are in its manual pages wndb(5) and senseidx(5). */
import { readWordNetFile } from "./sources.ts";

export type PartOfSpeech = "noun" | "verb" | "adj" | "adv";

export interface Sense {
  readonly part: PartOfSpeech;
  /** Its place among the word's senses of that part of speech, from 1. */
  readonly rank: number;
  /** How often WordNet's tagged corpus uses the word in this sense. */
  readonly uses: number;
  /** The words that have this sense, with their capitals. */
  readonly synonyms: readonly string[];
  readonly gloss: string;
  /** Whether WordNet files it under disparagement, ethnic slur or obscenity. */
  readonly flagged: boolean;
}

const PARTS: readonly PartOfSpeech[] = ["noun", "verb", "adj", "adv", "adj"];
const OFFENSIVE_USAGE = / ;u (?:06730109|06731706|07139048) n /;

const synsets = new Map<string, string>();
for (const part of new Set(PARTS)) {
  for (const line of readWordNetFile(`data.${part}`)) synsets.set(part + line.slice(0, 8), line);
}

const index = new Map<string, string[]>();
for (const line of readWordNetFile("index.sense")) {
  const word = line.slice(0, line.indexOf("%"));
  index.set(word, [...(index.get(word) ?? []), line]);
}

export function sensesOf(word: string): Sense[] {
  return (index.get(word) ?? []).flatMap((line) => {
    const [key = "", offset, rank, uses] = line.split(" ");
    const part = PARTS[Number(key[word.length + 1]) - 1];
    const [head, gloss] = synsets.get(`${part}${offset}`)?.split(" | ") ?? [];
    if (!part || !head || !gloss) return [];
    const [, , , count = "", ...fields] = head.split(" ");
    const synonyms = fields
      .slice(0, 2 * Number.parseInt(count, 16))
      .filter((_, at) => at % 2 === 0)
      .map((synonym) => synonym.replace(/\(.*/, ""));
    const flagged = OFFENSIVE_USAGE.test(head);
    return { part, rank: Number(rank), uses: Number(uses), synonyms, gloss, flagged };
  });
}
