/** The words that people put above a list and at the heads of its columns. */

const oneOf = (names: string) => new RegExp(`^(?:${names.replaceAll(" ", "|")})s?$`);

const WORD = oneOf(
  "word spelling vocabulary vocab term secret headword lemma phrase keyword wordlist " +
    "palabra vocabulario término mot terme vocabulaire wort wörter lernwörter vokabeln? begriffe? palavra termo",
);
/** These name the secrets only where no column is plainly of words. */
const ANSWER = oneOf("answer solution front entry expression idiom item");
const CLUE = oneOf(
  "clue hint definition def meaning description explanation riddle " +
    "pista definición significado indice définition signification hinweis bedeutung erklärung dica definição",
);
const LESSER_CLUE = oneOf(
  "sentence example translation question back prompt synonym usage context " +
    "ejemplo traducción exemple traduction beispiel satz übersetzung exemplo tradução",
);
const LANGUAGE = oneOf(
  "english spanish french german portuguese italian latin ingl[eéê]s español francés alemán " +
    "anglais français espagnol allemand englisch deutsch französisch spanisch português espanhol",
);
const OTHER = oneOf(
  "# no nr num number id index rank count frequency freq length letter date day week unit level difficulty grade " +
    "category topic theme group tag type pos speech class note remark comment used done score point " +
    "syllable pronunciation ipa phonetic image picture audio url link source pupil student teacher author attempt",
);

/** What a list is often of, and so is called. */
const KIND = oneOf(
  "animal pet bird insect mammal fruit vegetable food drink colou?r shape sport job occupation " +
    "countr(?:y|ie) cit(?:y|ie) capital state planet element habitat instrument vehicle flower plant " +
    "clothe weather season month name noun verb adjective adverb homophone opposite antonym plural " +
    "easy medium hard bonus",
);

export const isKind = (text: string) => KIND.test(text.toLowerCase());

export type Label = "kind" | "word" | "answer" | "clue" | "lesser-clue" | "language" | "other";

/** The last word decides first: "word count" is no column of words, and "spelling word" is. */
export function labelOf(cell: string): Label | undefined {
  if (cell.length > 40) return undefined;
  const spaced = cell
    .replace(/\(.*\)|（.*）| (?:for|of) .*/, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2");
  const words = spaced.toLowerCase().match(/[\p{L}#]+/gu) ?? [];
  if (words.length > 4 || /^(?:an?|the|to)$/.test(words[0] ?? "")) return undefined;
  for (const word of [words.at(-1) ?? "", words[0] ?? ""]) {
    if (WORD.test(word)) return "word";
    if (ANSWER.test(word)) return "answer";
    if (CLUE.test(word)) return "clue";
    if (LESSER_CLUE.test(word)) return "lesser-clue";
    if (LANGUAGE.test(word)) return "language";
    if (OTHER.test(word)) return "other";
  }
  return isKind(cell) ? "kind" : undefined;
}

/** Ticks, grades and parts of speech: a column of nothing else holds neither words nor clues. */
export const isTick = (cell: string) =>
  /^(?:\P{L}*|[a-z]|true|false|yes|no|n\/a|easy|medium|hard|noun|verb|adj(?:ective)?|adv(?:erb)?|prep)\.?$/iu.test(
    cell,
  );

/** One of a series, as at the heads of columns that all hold words. */
export const isSerial = (cell: string) =>
  /^(?:\p{L}+ ?\d{1,2}|(?:list|group|set) [a-z]|(?:mon|tues|wednes|thurs|fri)day|easy|medium|hard)$/iu.test(
    cell,
  ) ||
  (isKind(cell) && /s$/i.test(cell));

/** What a program calls a column that was given no name. */
export const isUnnamed = (cell: string) =>
  /^(?:col(?:umn|umna|onne|una)?|spalte|field) ?\d+$/i.test(cell);

const SPEAKS_ABROAD =
  /(?:^|\s)(?:palabras|palavras|(?<!bons )mots|(?:lern)?wörter|vokabeln|(?:semana|semaine|woche|unidade?|unité|lección|leçon|lektion|lição) \d+)\b/i;

/** A line that speaks of the list, such as "Spelling words" or "Name: ____". */
export function speaksOfList(line: string): boolean {
  const about =
    /\b(?:words|list|spellings?|vocab(?:ulary)?|homework|hangman|wordle)\b|\b(?:week|unit|lesson|grade|year|term|class|chapter|level|set|group) (?:\d|(?:[b-z]|one|two|three|four|five|six|seven|eight|nine|ten)\b)/i;
  if (/^(?:name|date|class|teacher|due|title|topic) ?: ?(?:_|\d|$|Mr|Ms|Miss)/i.test(line))
    return true;
  if (/^Dear \S.*,$/.test(line)) return true;
  if (!/\S\s+\S/.test(line) || /^spelling bee$/i.test(line)) return false;
  return about.test(line) || SPEAKS_ABROAD.test(line);
}
