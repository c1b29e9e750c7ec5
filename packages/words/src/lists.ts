import commonModules from "../generated/common.js";
import dictionaryModules from "../generated/dictionary.js";
import factModules from "../generated/facts.js";
import { coded } from "./coded.ts";
import { WordsError } from "./error.ts";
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
  /** Loads the facts of every dictionary word. Only five-letter words have any. */
  loadFacts(): Promise<ReadonlyMap<string, WordFacts>>;
}

const lists = new Map<number, WordList>();

/** Loads the lists for a length from 4 to 11. All but `common` are unpacked on first use. */
export async function loadList(length: number): Promise<WordList> {
  const [common, packed] = await Promise.all([loadCommon(length), load(dictionaryModules, length)]);
  const list = lists.get(length) ?? unpackList(common, packed, length);
  lists.set(length, list);
  return list;
}

/** Loads the secrets of one length, commonest first, or of every length, in alphabetical order. */
export async function loadCommon(length?: number): Promise<readonly string[]> {
  if (length !== undefined) return (await load(commonModules, length)).split(" ");
  return unpackMixedWords((await commonModules[EVERY_LENGTH]?.())?.default ?? "");
}

async function load<Data>(
  modules: Record<string, () => Promise<{ default: Data }>>,
  length: number,
): Promise<Data> {
  const module = LENGTHS.includes(length) ? modules[length] : undefined;
  if (!module) throw new WordsError("bad-length", coded("bad-length", { length }));
  return (await module()).default;
}

function unpackList(common: readonly string[], packed: PackedDictionary, length: number): WordList {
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
      const module = await factModules[length]?.();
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
