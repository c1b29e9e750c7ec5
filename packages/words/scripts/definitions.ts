/** Picks one short, inoffensive definition for a word. */
import { basesOf, basesOfS } from "./inflections.ts";
import { isDenied } from "./select.ts";
import { irregular, readLines } from "./sources.ts";
import { type PartOfSpeech, type Sense, sensesOf } from "./wordnet.ts";

const LONGEST = 110;
const OFFENSIVE_GLOSS =
  /\b(?:offensive (?:term|name|word)|(?:derogatory|disparaging|pejorative|vulgar|obscene) (?:term|name|word|slang|reference)|ethnic slur|slang (?:term )?for|street names?|sexual(?:ly)?|intercourse|homosexual|retarded|subnormal|effeminate|promiscuous)/i;
const PART_ORDER: readonly PartOfSpeech[] = ["noun", "adj", "verb", "adv"];

/** Where WordNet's likeliest sense would mislead: a word, then the start of the gloss to take. */
const chosen = new Map(
  readLines("senses").map((line) => [line.split(" ")[0], line.slice(line.indexOf(" ") + 1)]),
);

export function definitionOf(word: string): string | undefined {
  if (isDenied(word)) return undefined;
  const own = bestSense(word);
  const [form] = formsOf(word)
    .flatMap(({ base, part, label }) => {
      const sense = base === word || isDenied(base) ? undefined : bestSense(base, part);
      return sense ? { sense, text: `${label} of ${base}: ${shorten(sense.gloss)}` } : [];
    })
    .sort((a, b) => b.sense.uses - a.sense.uses);
  // SPOKE is a word of its own, but the verb is what most people know it as.
  const formWins = form && !chosen.has(word) && own?.uses === 0 && isIrregularVerb(word);
  return own && !formWins ? shorten(own.gloss) : form?.text;
}

const isIrregularVerb = (word: string) =>
  Object.hasOwn(irregular.verb, word) && !word.endsWith("ing");

function formsOf(word: string): { base: string; part: PartOfSpeech; label: string }[] {
  const listed = (table: Record<string, string | undefined>) =>
    Object.hasOwn(table, word) ? [table[word] ?? word] : [];
  const men = word.endsWith("men") ? [word.replace(/men$/, "man")] : [];
  const verbs = [...basesOf(word, "ing"), ...basesOf(word, "ed"), ...basesOfS(word)];
  const adjectives = [...basesOf(word, "er"), ...basesOf(word, "est")];
  const forms = (part: PartOfSpeech, label: string, known: string[], regular: string[]) =>
    // The first base that exists is the right one: HOPING is from HOPE, not HOP.
    [...known, ...regular]
      .filter((base) => bestSense(base, part))
      .slice(0, 1)
      .map((base) => ({ base, part, label }));
  return [
    ...forms("noun", "plural", listed(irregular.noun), [...men, ...basesOfS(word)]),
    ...forms("verb", "form", listed(irregular.verb), verbs),
    ...forms("adj", "form", listed(irregular.adj), adjectives),
  ];
}

function bestSense(word: string, part?: PartOfSpeech): Sense | undefined {
  const senses = sensesOf(word).filter(
    // A sense whose word has a capital is a name.
    (sense) => (!part || sense.part === part) && sense.synonyms.includes(word) && isClean(sense),
  );
  const start = chosen.get(word);
  if (start && !part) return senses.find(({ gloss }) => gloss.startsWith(start));
  return senses.sort(
    (a, b) =>
      b.uses - a.uses || a.rank - b.rank || PART_ORDER.indexOf(a.part) - PART_ORDER.indexOf(b.part),
  )[0];
}

function isClean({ flagged, gloss }: Sense): boolean {
  const meaning = withoutExamples(gloss);
  const words = meaning.toLowerCase().match(/[a-z]+/g) ?? [];
  return !flagged && !OFFENSIVE_GLOSS.test(meaning) && !words.some(isDenied);
}

function withoutExamples(gloss: string): string {
  return gloss.replace(/[;:,]?\s*(?:e\.g\.,? )?".*/, "").trim();
}

/** The first clause, less its asides if it is long, and cut at a word if it is still too long. */
function shorten(gloss: string): string {
  const meaning = withoutExamples(gloss).replaceAll("`", "'");
  let text = meaning.match(/^(?:\([^)]*\)|[^;])+/)?.[0].trim() ?? meaning;
  if (text.length > LONGEST) text = text.replace(/\s*\([^)]*\)/g, "").trim();
  if (text.length > LONGEST) text = `${text.slice(0, LONGEST - 3).replace(/\W+\w*$/, "")}...`;
  return text;
}
