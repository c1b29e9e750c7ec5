import { type Candidates, chanceIn, type OpenBoard } from "../puzzle/candidates.ts";
import { testedBy } from "../puzzle/groups.ts";
import { allowedGuesses, type Lists } from "../puzzle/lists.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Choice } from "./choice.ts";

export interface Suggestion {
  guess: string;
  /** Its chance of being the secret, on the board where that is highest. 0 for a probe. */
  chance: number;
  /** The letters that it puts to the test. */
  tests: string[];
  /** Null where the coach only estimates: on several boards, or against the evil host. */
  plan: Choice | null;
}

/** Among this many words, no search that a player would wait for tells the good openers apart. */
const MANY_WORDS = 500;
/** A word that few people know is advised only with this chance of being the secret. */
const LIKELY = 1 / 3;

export function familiarGuesses(lists: Lists, length: number): readonly string[] {
  return lists.familiar?.filter((word) => word.length === length) ?? allowedGuesses(lists, length);
}

export function isOpening({ rows }: Puzzle, { words }: Candidates): boolean {
  return rows.length === 0 && words.length >= MANY_WORDS;
}

/** Whether a word may be advised: people know it, or it is the likely secret. */
export function isAdvisable(word: string, candidates: Candidates, { familiar }: Lists): boolean {
  if (!familiar || familiar.includes(word) || chanceIn(candidates, word) >= LIKELY) return true;
  return word === candidates.words[0] && (candidates.widened || candidates.weights !== undefined);
}

export function suggestionOf(guess: string, boards: readonly OpenBoard[], plan: Choice | null) {
  const tested = boards.flatMap(({ candidates }) => testedBy(guess, candidates.words));
  return {
    guess,
    chance: Math.max(...boards.map(({ candidates }) => chanceIn(candidates, guess))),
    tests: [...new Set(guess)].filter((letter) => tested.includes(letter)),
    plan,
  };
}
