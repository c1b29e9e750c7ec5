/** Loads the built-in words of every language and length, each part when it is first wanted. */
import commonModules from "../../generated/common.js";
import dictionaryModules from "../../generated/dictionary.js";
import factModules from "../../generated/facts.js";
import languages from "../../generated/languages.js";
import themeModules from "../../generated/themes.js";
import { coded } from "../coded.ts";
import { WordsError } from "../error.ts";
import type { PackedFacts } from "./facts.ts";
import {
  EVERY_LENGTH,
  LENGTHS,
  type PackedDictionary,
  unpackMixedWords,
  unpackSchedule,
} from "./packing.ts";
import { type Edition, unpackList, type WordList } from "./word-list.ts";

const SCHEDULES = {
  wordie: async () => (await import("./schedules/wordie.ts")).schedule,
  durdle: async () => (await import("./schedules/durdle.ts")).schedule,
  hangman: async () => (await import("./schedules/hangman.ts")).schedule,
};

const lists = new Map<string, WordList>();

/** Loads the lists for a length from 4 to 11. */
export async function loadList(
  length: number,
  { language = "en" }: Edition = {},
): Promise<WordList> {
  checkLength(length);
  const isEnglish = language === "en";
  const [common, packed] = await Promise.all([
    loadCommon(length, { language }),
    isEnglish
      ? loadEnglish(dictionaryModules, length)
      : loadInLanguage<PackedDictionary>(language, `dictionary-${length}`),
  ]);
  const loadFacts = async () =>
    (isEnglish ? (await factModules[length]?.())?.default : undefined) as PackedFacts | undefined;
  const list = lists.get(language + length) ?? unpackList(common, packed, length, loadFacts);
  lists.set(language + length, list);
  return list;
}

/** Loads the secrets of one length, commonest first, or of every length, in alphabetical order. */
export async function loadCommon(
  length?: number,
  { language = "en", written = false }: Edition = {},
): Promise<readonly string[]> {
  if (length !== undefined) checkLength(length);
  if (language === "en") {
    const packed = await loadEnglish(commonModules, length ?? EVERY_LENGTH);
    return length === undefined ? unpackMixedWords(packed) : packed.split(" ");
  }
  const lengths = length === undefined ? LENGTHS : [length];
  const parts = lengths.map((each) => loadInLanguage<string>(language, `common-${each}`));
  const entries = (await Promise.all(parts)).join(" ").split(" ");
  if (length === undefined) entries.sort();
  // A secret is stored as `arbol:árbol` where it is written with more than its letters.
  return entries.map((entry) => entry.split(":").at(written ? -1 : 0) as string);
}

/** A game's daily words, the same in every release. Day 1 is at index 0; the caller wraps round. */
export async function loadSchedule(
  game: keyof typeof SCHEDULES,
  { language = "en" }: Edition = {},
): Promise<readonly string[]> {
  return unpackSchedule(
    language === "en"
      ? await SCHEDULES[game]()
      : await loadInLanguage<string>(language, `schedule-${game}`),
  );
}

/** The secrets of a theme or of the easy level, by the name that a game stores, as `food-easy`. */
export async function loadTheme(list: string): Promise<string[] | undefined> {
  const themes = await loadEnglish(themeModules, "en");
  return Object.hasOwn(themes, list) ? themes[list]?.split(" ") : undefined;
}

function checkLength(length: number): void {
  if (!LENGTHS.includes(length)) {
    throw new WordsError("bad-length", coded("bad-length", { length }));
  }
}

async function loadEnglish<Data>(
  modules: Record<string, () => Promise<{ default: Data }>>,
  key: number | string,
): Promise<Data> {
  return (await modules[key]?.())?.default as Data;
}

async function loadInLanguage<Data>(language: string, name: string): Promise<Data> {
  const index = Object.hasOwn(languages, language) ? await languages[language]?.() : undefined;
  const part = await index?.default.data[name]?.();
  if (part) return part.default.data as Data;
  throw new WordsError("bad-language", coded("bad-language", { language }));
}
