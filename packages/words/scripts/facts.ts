/** Works out the facts of a word, from which the coach takes its odds of being an answer. */
import type { WordFacts } from "../src/lists/facts.ts";
import { basesOf, basesOfS } from "./inflections.ts";
import { isSecret, isUnfit } from "./select.ts";
import { allWords, americanTiers, everydayWords, rankOf } from "./sources.ts";
import { sensesOf } from "./wordnet.ts";

/** The rank that best parts the Times' answers from the other secrets. */
const COMMON_RANK = 13_000;

export function factsOf(word: string): WordFacts {
  const tier = americanTiers.get(word) ?? Number.POSITIVE_INFINITY;
  const rank = rankOf(word);
  // A sense whose word has a capital is a name.
  const senses = sensesOf(word).filter(({ synonyms }) => synonyms.includes(word));
  return {
    scowl: ([35, 50, 60, 70] as const).find((level) => tier <= level) ?? null,
    subtitles: rank === undefined ? 0 : rank <= COMMON_RANK ? 100 : 10,
    form: plainEndingOf(word),
    everyday: everydayWords.has(word),
    severalSenses: senses.length > 1,
    inPrint: senses.some(({ uses }) => uses > 0),
    unfit: isUnfit(word),
  };
}

/** A word in SCOWL needs its base there too, since almost any four letters are a Scrabble word. */
function plainEndingOf(word: string): WordFacts["form"] {
  if (isSecret(word)) return null;
  const bases = americanTiers.has(word) ? americanTiers : allWords;
  if (basesOfS(word).some((base) => bases.has(base))) return "s";
  return basesOf(word, "ed").some((base) => bases.has(base)) ? "ed" : null;
}
