import byLanguage from "../../generated/openers.js";
import { OPENERS } from "./openers.ts";
import type { LoadedPosition } from "./position.ts";
import { EXACT } from "./search-passes.ts";

/** With fewer candidates, the search soon finds a better opener than a stored one. */
const MIN_FOR_OPENERS = 500;

/** The legal guesses that might cost under `limit`, likeliest first: `width` of them, or all. */
function searchedRanking({ kernel }: LoadedPosition, width: number, limit: number): number[] {
  return Array.from({ length: kernel.rank(width, limit) }, (_, i) => kernel.rankedAt(i));
}

function storedOpeners({ position, words, kernel }: LoadedPosition): number[] {
  const { candidates, rows, rule, mode, language, weights } = position;
  if (rows.length > 0 || candidates.length < MIN_FOR_OPENERS) return [];
  const openers = language ? byLanguage[language] : OPENERS;
  const key = `${rule} ${mode === "free" ? "free" : "hard"} ${words[0]?.length}`;
  const stored = (weights && openers?.[`${key} weighted`]) ?? openers?.[key];
  return (stored?.split(" ") ?? []).map((word) => words.indexOf(word)).filter(kernel.isLegal);
}

/** The same, but at the first turn the stored openers come before the rest. */
export function ranking(loaded: LoadedPosition, width: number, limit: number): number[] {
  if (width === EXACT) return searchedRanking(loaded, width, limit);
  const openers = storedOpeners(loaded);
  // One place is left for the search's own pick, in case the lists are unlike the built-in ones.
  const stored = openers.slice(0, Math.max(1, width - 1));
  if (stored.length === width) return stored;
  return [...new Set([...stored, ...searchedRanking(loaded, width, limit)])].slice(0, width);
}
