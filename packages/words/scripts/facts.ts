/** Works out the facts of a word, from which the coach takes its odds of being an answer. */
import type { WordFacts } from "../src/lists/facts.ts";
import { basesOf, basesOfS } from "./inflections.ts";
import { isSecret } from "./select.ts";
import { allWords, americanTiers, everydayWords, frequency } from "./sources.ts";

export function factsOf(word: string): WordFacts {
  const tier = americanTiers.get(word) ?? Number.POSITIVE_INFINITY;
  return {
    scowl: ([35, 50, 70] as const).find((level) => tier <= level) ?? null,
    subtitles: ([100, 10, 3, 1] as const).find((count) => frequency(word) >= count) ?? 0,
    form: plainEndingOf(word),
    everyday: everydayWords.has(word),
  };
}

/** A word in SCOWL needs its base there too, since almost any four letters are a Scrabble word. */
function plainEndingOf(word: string): WordFacts["form"] {
  if (isSecret(word)) return null;
  const bases = americanTiers.has(word) ? americanTiers : allWords;
  if (basesOfS(word).some((base) => bases.has(base))) return "s";
  return basesOf(word, "ed").some((base) => bases.has(base)) ? "ed" : null;
}
