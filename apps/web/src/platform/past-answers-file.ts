/* The one file that a host may replace between releases, and how to read it. */

export const PAST_ANSWERS_FILE = "past-answers.json";

export interface PastAnswers {
  /** The day that they are known to reach, if they have no gap before it. */
  day: string | null;
  words: readonly string[];
  /** The answer of each day that is known. */
  days: Readonly<Record<string, string>>;
}

/** A host that never answers must not keep a game from being dealt. */
const TIMEOUT = 10_000;

const isWord = (word: unknown): word is string =>
  typeof word === "string" && /^[a-z]{5}$/.test(word);
const isDay = (day: unknown): day is string =>
  typeof day === "string" && new Date(day).toJSON()?.slice(0, 10) === day;

/** Rejects if the file is missing or its words are damaged. A damaged day is only left out. */
export async function fetchPastAnswers(url: string): Promise<PastAnswers> {
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT) });
  const { day, words, days } = await response.json();
  if (!Array.isArray(words) || !words.every(isWord)) throw new Error("No list of words.");
  const dated = Object.entries({ ...days }).flatMap(([date, word]) =>
    isDay(date) && isWord(word) ? [[date, word] as const] : [],
  );
  return {
    day: isDay(day) ? day : null,
    words: [...new Set(words.concat(dated.map(([, word]) => word)))],
    days: Object.fromEntries(dated),
  };
}
