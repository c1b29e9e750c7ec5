/** Splits a line of a word file into entries and says what each is. */

export type EntryKind = "word" | "number" | "other";

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|" +
  "sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const WEEKDAY = "(?:mon|tue|wed|thu|fri|sat|sun|(?:mon|tues|wednes|thurs|fri|satur|sun)day)";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;

/** Dates and times whose letters would otherwise be read as words, such as MARCH or PM. */
const SPELLED_DATE = new RegExp(
  [
    String.raw`\b(?:${WEEKDAY},? )?(?:${DAY}\.? ${MONTH}\.?|${MONTH}\.? ${DAY}),? (?:19|20)\d\d\b`,
    String.raw`\b(?:\d{1,2}[-/])?${MONTH}[-/]\d{2,4}\b|\b\d{1,2}[-/]${MONTH}\b`,
    String.raw`\b\d{1,2}:\d\d(?::\d\d)?\s?(?:[ap]m|utc|gmt)\b`,
  ].join("|"),
  "gi",
);

// Double quotes only ever wrap entries, so they separate. U+0093 and U+0094 are the curly ones as
// some releases of Node decode Windows-1252.
const ENTRY = /[^\s,;"“”„«»\u0085\u0093\u0094\u200b]+/g;
const SINGLE_QUOTED = /^['‘’`\u0091\u0092](.*)['‘’`\u0091\u0092]$/;
const NUMBER = /^[^\p{L}\d]*\d(?:\P{L}|[TZ]|e[-+])*$/iu;
const LONGEST_NUMBER = 64;

export function* entriesOf(line: string): Generator<string> {
  const dated = /\d/.test(line) ? line.replace(SPELLED_DATE, "0") : line;
  for (const [entry] of dated.matchAll(ENTRY)) {
    const bare = SINGLE_QUOTED.exec(entry)?.[1] ?? entry;
    if (bare) yield bare;
  }
}

export function kindOf(entry: string): EntryKind {
  if (/^[a-z]+$/i.test(entry)) return "word";
  return entry.length <= LONGEST_NUMBER && NUMBER.test(entry) ? "number" : "other";
}
