import type { Day } from "../days.ts";
import { WordieError } from "../error.ts";
import { hash } from "../hash.ts";
import { isWithin, LIMITS } from "../limits.ts";
import { type Game, isChosen, type Lexicon, type Rules } from "../rules/game.ts";
import { alphabetOf, type InLanguage, isPhrase, lettersOf } from "../rules/languages.ts";
import { type GameName, isOwnList } from "../rules/options.ts";
import { kindOf } from "../rules/play.ts";
import { readChallenge } from "./challenge.ts";

/** The signs of whether an editor would choose a word. `@wordie/words` explains each. */
export interface AnswerSigns {
  scowl: number | null;
  subtitles: number;
  form: string | null;
  everyday: boolean;
  severalSenses: boolean;
  inPrint: boolean;
  unfit: boolean;
}

/** Which of the built-in words are wanted. */
interface Edition {
  /** A code such as `es`. English unless given. */
  language?: string | undefined;
  /** The secrets as they are written, with their accents, and in the same order. */
  written?: boolean;
}

/** Where an app keeps its words. `@wordie/words` has the first three as they are. */
export interface Shelf {
  loadList(
    length: number,
    edition?: Edition,
  ): Promise<{
    /** The dictionary less offensive words, commonest first. */
    suggestions: readonly string[];
    /** The offensive words. */
    withheld?: readonly string[];
    has(word: string): boolean;
    loadFacts?(): Promise<ReadonlyMap<string, AnswerSigns>>;
  }>;
  /** The built-in secrets, of every length if none is given. */
  loadCommon(length?: number, edition?: Edition): Promise<readonly string[]>;
  loadSchedule(game: GameName, edition?: Edition): Promise<readonly string[]>;
  /** The past answers, if there are any to be had. */
  loadPast?(): Promise<readonly string[] | undefined>;
  /** The last day that the past answers reach, and those of them whose day is known. */
  loadPastDays?(): Promise<
    { through?: Day | undefined; days?: Readonly<Record<Day, string>> | undefined } | undefined
  >;
  /** The player's own list with this `listId`, if this device has it. */
  loadFile?(id: string): Promise<readonly string[] | undefined>;
  /** That list's clues, by secret as it is written. */
  loadClues?(id: string): Promise<ReadonlyMap<string, string> | undefined>;
  /** The words of a theme or of the easy level, by the name that a game stores. */
  loadTheme?(list: string): Promise<readonly string[] | undefined>;
  /** A built-in secret's definition, with the word blanked out of it. */
  definitionAsClue?(word: string): Promise<string | undefined>;
}

/** The shelf as it is for one language. Only English has past answers. */
export function shelfFor({ language: named }: InLanguage, shelf: Shelf): Shelf {
  if (!named) return shelf;
  const language = named.code;
  return {
    ...shelf,
    loadList: (length) => shelf.loadList(length, { language }),
    loadCommon: (length, edition) => shelf.loadCommon(length, { ...edition, language }),
    loadSchedule: (game) => shelf.loadSchedule(game, { language }),
    loadPast: undefined,
  };
}

/** The built-in secrets of one length that are written with accents, by their letters. */
export async function loadAccented(length: number, rules: InLanguage, all: Shelf) {
  if (!rules.language || !hasBuiltIn(length)) return undefined;
  const shelf = shelfFor(rules, all);
  const [plain, written] = await Promise.all([
    shelf.loadCommon(length),
    shelf.loadCommon(length, { written: true }),
  ]);
  const pairs = plain.map((word, i) => [word, written[i] ?? word] as const);
  return new Map(pairs.filter(([word, shown]) => word !== shown));
}

/** Gives the built-in secrets of one length their accents. Any other word is left as it is. */
export async function loadSpelling(length: number, rules: InLanguage, shelf: Shelf) {
  const accented = await loadAccented(length, rules, shelf);
  return accented && ((word: string) => accented.get(word) ?? word);
}

/** Names a player's own list by its words, in whatever order they come. */
export function listId(words: readonly string[]): string {
  const sorted = words.toSorted();
  const distinct = sift(sorted, (word, at) => word !== sorted[at - 1]);
  return `file-${hash(joinWords(distinct, ",")).toString(36)}`;
}

const ARTICLE =
  /^(?:(?:the|an?|to|el|l[ae]s?|los|un[aeo]?s?|de[rs]|du|die|das|eine?|[oa]s?|uma?|se|sich) |[ls]')(?=\p{L}+$)/u;

/** An entry of a player's list as a game writes it. A row of tiles takes LAMPE for "die Lampe". */
export function dealtAs(entry: string, rules: Rules): string {
  return isPhrase(entry) && kindOf(rules).guessesWords ? entry.replace(ARTICLE, "") : entry;
}

/** The letters to guess for an entry of a player's list, if a game with these rules can have it. */
export function secretFor(entry: string, rules: Rules): string | undefined {
  const written = dealtAs(entry, rules);
  // The evil host's stand-in could not keep its spaces where they were shown.
  if (isPhrase(written) && (kindOf(rules).guessesWords || rules.evil)) return undefined;
  return lettersOf(written, alphabetOf(rules));
}

async function loadOwn(list: string, shelf: Shelf, rules: Rules | undefined) {
  const words = await shelf.loadFile?.(list);
  // Most lists are bare words, and some have millions.
  if (!rules || words?.every((word) => /^[a-z]+$/.test(word))) return words;
  return words?.map((word) => secretFor(word, rules) ?? "");
}

/** A list by the name that a game stores, with only the words of a length that can be dealt. */
export async function loadPool(
  list: string,
  length: number | undefined,
  shelf: Shelf,
  rules?: Rules,
): Promise<readonly string[] | undefined> {
  if (list === "common") return hasBuiltIn(length) ? shelf.loadCommon(length) : [];
  const builtIn = () => (list === "past" ? shelf.loadPast?.() : shelf.loadTheme?.(list));
  const words = await (isOwnList(list) ? loadOwn(list, shelf, rules) : builtIn());
  const lengths = length ? { min: length, max: length } : LIMITS.hangmanLength;
  if (!words) return undefined;
  const isNew = onceEach(words);
  return sift(words, (word, at) => isWithin(word.length, lengths) && isNew(word, at));
}

export function hasBuiltIn(length: number = LIMITS.length.min): boolean {
  return isWithin(length, LIMITS.length);
}

/** The words that a game could have had, or the built-in ones if its own list is gone. */
export async function poolOf(game: Game, all: Shelf): Promise<readonly string[]> {
  const shelf = shelfFor(game.rules, all);
  const length = game.secrets[0]?.length;
  const own = await loadPool(game.list, length, shelf, game.rules);
  return own ?? (await loadPool("common", length, shelf)) ?? [];
}

/** Every secret of the set that a game is in. */
function wordsOfSet({ source }: Game): string[] {
  if (source.kind !== "challenge" || !source.set?.code) return [];
  try {
    const { secrets, more = [] } = readChallenge(source.set.code);
    return [...secrets, ...more.flatMap((round) => round.secrets)];
  } catch (error) {
    // The game itself is whole, even if its record's copy of the code is not.
    if (error instanceof WordieError) return [];
    throw error;
  }
}

/** Loads what `play` needs for a new or a resumed game. */
export async function loadLexicon(game: Game, shelf: Shelf): Promise<Lexicon> {
  const { rules, secrets } = game;
  const { guessesWords } = kindOf(rules);
  const length = secrets[0]?.length ?? 0;
  const [pool, list, spelling] = await Promise.all([
    guessesWords || rules.evil ? poolOf(game, shelf) : [],
    guessesWords ? shelfFor(rules, shelf).loadList(length) : undefined,
    rules.evil && game.list === "common" ? loadSpelling(length, rules, shelf) : undefined,
  ]);
  const ofSet = wordsOfSet(game);
  const inDictionary = (word: string) => !list || list.has(word) || ofSet.includes(word);
  return { pool, inDictionary, ...(spelling && { spelling }) };
}

/** Whether someone chose a secret that the dictionary lacks, which the player should be told. */
export async function hasUnknownSecret(
  { source, secrets, rules }: Pick<Game, "source" | "secrets"> & Partial<Pick<Game, "rules">>,
  shelf: Shelf,
): Promise<boolean> {
  if (!isChosen(source)) return false;
  const length = secrets[0]?.length ?? 0;
  if (!hasBuiltIn(length)) return false;
  const list = await shelfFor(rules ?? {}, shelf).loadList(length);
  return !secrets.every((secret) => list.has(secret));
}

// On the millions of words in the largest file, the usual ways leave a gigabyte behind.

type Test = (word: string, at: number) => boolean;

/** `filter`, with one copy at most, and none if every word is kept. */
export function sift(words: readonly string[], keeps: Test): readonly string[] {
  let count = words.findIndex((word, at) => !keeps(word, at));
  if (count < 0) return words;
  const kept = words.slice();
  for (let at = count + 1; at < words.length; at++) {
    const word = words[at] as string;
    if (keeps(word, at)) kept[count++] = word;
  }
  kept.length = count;
  return kept;
}

/** A test that passes each of these words only once. */
export function onceEach(words: readonly string[]): Test {
  // A hash table with linear probing: places in `words`, from 1.
  const slots = new Uint32Array(words.length * 1.5 + 1);
  return (word, at) => {
    let slot = hash(word) % slots.length;
    for (; slots[slot]; slot = (slot + 1) % slots.length) {
      if (words[(slots[slot] as number) - 1] === word) return false;
    }
    slots[slot] = at + 1;
    return true;
  };
}

const BATCH = 4096;

/** `join`, without its working copy of the whole array. */
export function joinWords(words: readonly string[], gap: string): string {
  const batch = (_: unknown, i: number) => words.slice(i * BATCH, (i + 1) * BATCH).join(gap);
  return Array.from({ length: Math.ceil(words.length / BATCH) }, batch).join(gap);
}
