import commonModules from "../generated/common.js";
import dictionaryModules from "../generated/dictionary.js";
import factModules from "../generated/facts.js";
import { type Edition, loadLanguages } from "./edition.ts";
import { type PackedFacts, unpackFacts, type WordFacts } from "./facts.ts";
import {
  EVERY_LENGTH,
  LENGTHS,
  type PackedDictionary,
  unpackMixedWords,
  unpackWords,
} from "./packing.ts";

/** The built-in words of one length, in lower case. */
export interface WordList {
  /** The words that can be dealt as secrets, commonest first. */
  readonly common: readonly string[];
  /** Every accepted guess, in alphabetical order. */
  readonly dictionary: readonly string[];
  /** The dictionary less its deny-listed words, commonest first: what a coach may propose. */
  readonly suggestions: readonly string[];
  /** The deny-listed rest of the dictionary, in alphabetical order: never to be shown unasked. */
  readonly withheld: readonly string[];
  /** Whether a lower-case word is in the dictionary. */
  has(word: string): boolean;
  /** Loads the facts of every dictionary word. Only English words of five letters have any. */
  loadFacts(): Promise<ReadonlyMap<string, WordFacts>>;
}

const lists = new Map<string, WordList>();

/** Loads the lists for a length from 4 to 11. All but `common` are unpacked on first use. */
export async function loadList(
  length: number,
  { language = "en" }: Edition = {},
): Promise<WordList> {
  await checkLength(length);
  const [common, packed] = await Promise.all([
    loadCommon(length, { language }),
    language === "en"
      ? load(dictionaryModules, length)
      : loadLanguages().then(({ loadPart }) =>
          loadPart<PackedDictionary>(language, `dictionary-${length}`),
        ),
  ]);
  const list = lists.get(language + length) ?? unpackList(common, packed, length, language);
  lists.set(language + length, list);
  return list;
}

/** Loads the secrets of one length, commonest first, or of every length, in alphabetical order. */
export async function loadCommon(
  length?: number,
  { language = "en", written }: Edition = {},
): Promise<readonly string[]> {
  if (length !== undefined) await checkLength(length);
  if (language !== "en") return (await loadLanguages()).loadSecrets(language, length, written);
  if (length !== undefined) return (await load(commonModules, length)).split(" ");
  return unpackMixedWords((await commonModules[EVERY_LENGTH]?.())?.default ?? "");
}

/** An error brings every sentence of this package with it, which a game has no use for. */
async function checkLength(length: number): Promise<void> {
  if (!LENGTHS.includes(length)) throw (await import("./bad-length.ts")).badLength(length);
}

async function load<Data>(
  modules: Record<string, () => Promise<{ default: Data }>>,
  length: number,
): Promise<Data> {
  return (await modules[length]?.())?.default as Data;
}

function unpackList(
  common: readonly string[],
  packed: PackedDictionary,
  length: number,
  language: string,
): WordList {
  const suggestions = once(() => {
    const familiar = unpackWords(packed.familiar, length).values();
    const secrets = common.values();
    const ranked = [...packed.ranking].flatMap(
      (digit) => (digit === "1" ? secrets : familiar).next().value ?? [],
    );
    return ranked.concat(unpackWords(packed.rare, length));
  });
  const withheld = once(() => unpackWords(packed.denied, length));
  const accepted = once(() => new Set(suggestions().concat(withheld())));
  const dictionary = once(() => [...accepted()].sort());
  let facts: Map<string, WordFacts> | undefined;
  return {
    common,
    get dictionary() {
      return dictionary();
    },
    get suggestions() {
      return suggestions();
    },
    get withheld() {
      return withheld();
    },
    has: (word) => accepted().has(word),
    async loadFacts() {
      const module = language === "en" && (await factModules[length]?.());
      facts ??= module ? unpackFacts(module.default as PackedFacts, dictionary()) : new Map();
      return facts;
    },
  };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
