/** What is known of a word besides its letters: the signs of whether an editor would choose it. */
export interface WordFacts {
  /** The smallest of these SCOWL levels that holds it in American spelling, or null for none. */
  readonly scowl: 35 | 50 | 60 | 70 | null;
  /** 100 for the 13,000 commonest words of film subtitles, 10 for the next 43,000, or else 0. */
  readonly subtitles: 0 | 10 | 100;
  /** Its ending, if it is no more than another word with -s or -ed. */
  readonly form: "s" | "ed" | null;
  /** Whether it is on our own list of everyday words, most of them too new for those sources. */
  readonly everyday: boolean;
  /** Whether WordNet has more than one sense of it. */
  readonly severalSenses: boolean;
  /** Whether it occurs in the printed texts whose senses WordNet counted. */
  readonly inPrint: boolean;
  /** Whether it is on our own list of words too grim, slight or obscure for a daily. */
  readonly unfit: boolean;
}

/** One character per dictionary word, in alphabetical order, that picks one of the `kinds`. */
export interface PackedFacts {
  readonly kinds: readonly WordFacts[];
  readonly picks: string;
}

const FIRST_PICK = "#".charCodeAt(0);

export function packFacts(facts: readonly WordFacts[]): PackedFacts {
  const texts = facts.map((fact) => JSON.stringify(fact));
  const kinds = [...new Set(texts)];
  return {
    kinds: kinds.map((kind) => JSON.parse(kind)),
    picks: texts.map((text) => String.fromCharCode(FIRST_PICK + kinds.indexOf(text))).join(""),
  };
}

export function unpackFacts(
  { kinds, picks }: PackedFacts,
  dictionary: readonly string[],
): Map<string, WordFacts> {
  const facts = new Map<string, WordFacts>();
  dictionary.forEach((word, at) => {
    facts.set(word, kinds[picks.charCodeAt(at) - FIRST_PICK] as WordFacts);
  });
  return facts;
}
