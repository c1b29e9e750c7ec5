/** Picks one short, inoffensive definition for a word. */
import { basesOf, basesOfMen, basesOfS } from "./inflections.ts";
import { isDenied } from "./select.ts";
import { irregular, readLines } from "./sources.ts";
import { type PartOfSpeech, type Sense, sensesOf } from "./wordnet.ts";

const LONGEST = 110;
/** MAPLE is a tree before it is its wood, and TROUT a fish before it is a dish. */
const BY_PRODUCT = /^(?:\S+ ){0,4}(?:wood|flesh|fur) of /;
/** Senses that WordNet does not flag, and glosses in words that have aged badly. */
const OFFENSIVE_GLOSS = new RegExp(
  [
    "(?:offensive|derogatory|disparaging|pejorative|vulgar|obscene) (?:term|name|word|slang|ref)",
    "ethnic slur|slang (?:terms? )?for|street name|worthless people|eskimo",
    "sexual|intercourse|prostitute|promiscuous|effeminate|subnormal|mental(?:ly)? (?:retard|defici)",
    "foreplay|genital|hymen|lascivious|large bosom|female body|oriental|dismissive term",
    "(?:attractive|beautiful|ugly|seductive|scolding|dirty|feeble)\\b.{0,25}(?:woman|girl)",
  ].join("|"),
  "i",
);

const readByWord = (name: string) =>
  new Map(readLines(name).map((line) => [line.split(" ")[0], line.slice(line.indexOf(" ") + 1)]));
const chosen = readByWord("senses");
export const ownDefinitions = readByWord("definitions");

export function definitionOf(word: string): string | undefined {
  if (isDenied(word)) return undefined;
  if (ownDefinitions.has(word)) return ownDefinitions.get(word);
  const own = chosen.get(word) === "form" ? undefined : bestSense(word);
  const [form] = formsOf(word)
    .flatMap(({ base, part, label }) => {
      const sense = base === word || isDenied(base) ? undefined : bestSense(base, part);
      return sense ? { sense, text: `${label} of ${base}: ${shorten(sense.gloss)}` } : [];
    })
    .sort((a, b) => b.sense.uses - a.sense.uses);
  // SPOKE is a word of its own, but the verb is what most people know it as.
  const formWins =
    form && !chosen.has(word) && isIrregularPast(word) && form.sense.uses > 9 * (own?.uses ?? 0);
  return own && !formWins ? shorten(own.gloss) : form?.text;
}

const isIrregularPast = (word: string) =>
  Object.hasOwn(irregular.verb, word) && !word.endsWith("ing");

function formsOf(word: string): { base: string; part: PartOfSpeech; label: string }[] {
  const listed = (table: Record<string, string | undefined>) =>
    Object.hasOwn(table, word) ? [table[word] ?? word] : [];
  const verbs = [...basesOf(word, "ing"), ...basesOf(word, "ed"), ...basesOfS(word)];
  const adjectives = [...basesOf(word, "er"), ...basesOf(word, "est")];
  const forms = (part: PartOfSpeech, label: string, known: string[], regular: string[]) =>
    // The first base that exists is the right one: HOPING is from HOPE, not HOP.
    [...known, ...regular]
      .filter((base) => bestSense(base, part))
      .slice(0, 1)
      .map((base) => ({ base, part, label }));
  return [
    ...forms("noun", "plural", listed(irregular.noun), [...basesOfMen(word), ...basesOfS(word)]),
    ...forms("verb", "form", listed(irregular.verb), verbs),
    ...forms("adj", "form", listed(irregular.adj), adjectives),
  ];
}

function bestSense(word: string, part?: PartOfSpeech): Sense | undefined {
  const senses = sensesOf(word).filter(
    // A sense whose word has a capital is a name.
    (sense) => (!part || sense.part === part) && sense.synonyms.includes(word) && isClean(sense),
  );
  const phrase = chosen.get(word);
  const picked = senses.filter(({ gloss }) => phrase && withoutExamples(gloss).includes(phrase));
  if (phrase && !part && picked.length === 0) throw new Error(`No sense of ${word}: ${phrase}`);
  return (picked.length > 0 ? picked : senses).sort(
    (a, b) => plainness(word, b) - plainness(word, a),
  )[0];
}

/** WordNet's counts come from a small corpus, so other signs of the everyday sense are added. */
function plainness(word: string, sense: Sense): number {
  const namesTheSense = sense.synonyms[0] === word;
  return (
    Math.log(1 + sense.uses) +
    0.3 * Math.log(1 + sense.links) -
    0.3 * Math.log(sense.rank) +
    (namesTheSense ? 0.7 : 0) -
    (BY_PRODUCT.test(sense.gloss) ? 1.5 : 0) +
    (sense.part === "noun" && !sense.person ? 0.5 : 0)
  );
}

function isClean({ flagged, gloss }: Sense): boolean {
  const meaning = withoutExamples(gloss);
  const words = meaning.toLowerCase().match(/[a-z]+/g) ?? [];
  return !flagged && !OFFENSIVE_GLOSS.test(meaning) && !words.some(isDenied);
}

function withoutExamples(gloss: string): string {
  return gloss
    .replace(/[;:,]?\s*(?:e\.g\.,? )?".*/, "")
    .replace(/\([^)]*$/, "")
    .trim();
}

/** The first clause, less its asides if it is long, and cut at a word if it is still too long. */
function shorten(gloss: string): string {
  const meaning = withoutExamples(gloss).replaceAll("`", "'");
  let text = meaning.match(/^(?:\([^)]*\)|[^;])+/)?.[0].trim() ?? meaning;
  if (text.length > LONGEST) text = text.replace(/\s*\([^)]*\)/g, "").trim();
  if (text.length > LONGEST) text = `${text.slice(0, LONGEST - 3).replace(/\W+\w*$/, "")}...`;
  return text;
}
