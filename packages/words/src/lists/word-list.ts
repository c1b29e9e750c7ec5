import { type PackedFacts, unpackFacts, type WordFacts } from "./facts.ts";
import { type PackedDictionary, unpackWords } from "./packing.ts";

/** Which of the built-in words are wanted. */
export interface Edition {
  /** A code such as `es`. English unless given. */
  language?: string | undefined;
  /** For `loadCommon`: the secrets as they are written, with their accents, in the same order. */
  written?: boolean;
}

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

/** All but `common` are unpacked on first use. */
export function unpackList(
  common: readonly string[],
  packed: PackedDictionary,
  length: number,
  loadPackedFacts: () => Promise<PackedFacts | undefined>,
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
      const packedFacts = await loadPackedFacts();
      facts ??= packedFacts ? unpackFacts(packedFacts, dictionary()) : new Map();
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
