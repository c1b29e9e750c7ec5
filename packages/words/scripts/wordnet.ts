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
  /** How many other senses it is linked to. The plain meaning of a word tends to have most. */
  readonly links: number;
  /** Whether it is a kind of person, as TIGER and WHALE are when used as figures of speech. */
  readonly person: boolean;
  /** Whether WordNet files it under disparagement, ethnic slur or obscenity. */
  readonly flagged: boolean;
}

const PARTS: readonly PartOfSpeech[] = ["noun", "verb", "adj", "adv", "adj"];
const PERSON_TOPIC = "18";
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
    const [, topic, , count = "", ...fields] = head.split(" ");
    const end = 2 * Number.parseInt(count, 16);
    const synonyms = fields
      .slice(0, end)
      .filter((_, at) => at % 2 === 0)
      .map((synonym) => synonym.replace(/\(.*/, ""));
    return {
      part,
      rank: Number(rank),
      uses: Number(uses),
      synonyms,
      gloss,
      links: Number(fields[end]),
      person: topic === PERSON_TOPIC,
      flagged: OFFENSIVE_USAGE.test(head),
    };
  });
}
