import { type Game, isChosen } from "../game.ts";
import { hasBuiltIn, loadPool, poolOf, type Shelf } from "../setup/shelf.ts";

/** What the coach knows of the language. Plain data, so it can be posted to a worker. */
export interface Lists {
  /** The possible secrets, commonest first. */
  answers: readonly string[];
  /** The allowed guesses, commonest first. Also the secrets to try when no answer fits. */
  guesses: readonly string[];
  /** Past Wordle answers, to be marked as such. */
  past?: readonly string[];
}

async function listsOf(answers: readonly string[], length: number, shelf: Shelf): Promise<Lists> {
  const guesses = hasBuiltIn(length) ? (await shelf.loadList(length)).suggestions : [];
  const unranked = new Set(answers);
  const ranked = guesses.filter((word) => unranked.delete(word));
  return { answers: [...ranked, ...unranked], guesses };
}

/** For a puzzle played elsewhere: the common words and the past answers. */
export async function listsForLength(length: number, shelf: Shelf): Promise<Lists> {
  const [common = [], past = []] = await Promise.all([
    loadPool("common", length, shelf),
    loadPool("past", length, shelf),
  ]);
  return { ...(await listsOf([...common, ...past], length, shelf)), past };
}

/** The list that a game was dealt from. Of its secret, only the length is read. */
export async function listsForGame(game: Game, shelf: Shelf): Promise<Lists> {
  const length = game.secrets[0]?.length ?? 0;
  if (isChosen(game.source)) return listsForLength(length, shelf);
  return listsOf(await poolOf(game, shelf), length, shelf);
}

/** Any word that can be the secret is a valid guess. The solver doesn't mind repeats. */
export function allowedGuesses({ answers, guesses }: Lists, length: number): string[] {
  return guesses.concat(answers).filter((word) => word.length === length);
}

export interface Fitting {
  words: string[];
  /** Whether no answer fitted, so that the words come from the whole dictionary. */
  widened: boolean;
}

export function fitting(lists: Lists, length: number, fits: (word: string) => boolean): Fitting {
  const from = (list: readonly string[]) => [
    ...new Set(list.filter((word) => word.length === length && fits(word))),
  ];
  const words = from(lists.answers);
  return words.length > 0
    ? { words, widened: false }
    : { words: from(lists.guesses), widened: true };
}
