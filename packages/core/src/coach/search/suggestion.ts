import type { Plan } from "../../solver/position.ts";
import {
  type Candidates,
  chanceIn,
  massOf,
  type OpenBoard,
  shownChances,
  testedBy,
} from "../puzzle/candidates.ts";
import { allowedGuesses, type Lists } from "../puzzle/lists.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

export interface Choice extends Omit<Plan, "weighed"> {
  /** `total / wins`; null without wins. */
  expected: number | null;
  /** Under odds, the guesses expected and the chance of winning with each word at its own chance. */
  likely?: Outlook;
}

export interface Outlook {
  /** The guesses that a win should take, this one included; null if there can be none. */
  expected: number | null;
  /** The chance of winning. */
  chance: number;
}

/** What a plan is judged by: its weighed figures if it has any. */
export const meritOf = (plan: Plan) => plan.weighed ?? plan;

/** Most wins, then fewest guesses. */
export function byMerit(a: Plan, b: Plan): number {
  return meritOf(b).wins - meritOf(a).wins || meritOf(a).total - meritOf(b).total;
}

export function outlookOf(plan: Plan, candidates: Candidates): Outlook {
  const { wins, total } = meritOf(plan);
  return { expected: wins > 0 ? total / wins : null, chance: wins / massOf(candidates) };
}

export function choiceOf(plan: Plan, candidates: Candidates): Choice {
  const { guess, total, worst, wins, proven, weighed } = plan;
  const expected = wins > 0 ? total / wins : null;
  const likely = weighed && { likely: outlookOf(plan, candidates) };
  return { guess, total, expected, worst, wins, proven, ...likely };
}

/** The same order as `byMerit`, for choices. */
export function byOutlook(a: Choice, b: Choice): number {
  if (!a.likely || !b.likely) return b.wins - a.wins || a.total - b.total;
  return b.likely.chance - a.likely.chance || (a.likely.expected ?? 0) - (b.likely.expected ?? 0);
}

/** A lost game counts as this many guesses more than a win on the last turn. */
export const LOSS_IN_GUESSES = 3;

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
  const chances = boards.map(({ candidates }) =>
    chanceIn({ ...candidates, chances: shownChances(candidates) }, guess),
  );
  return {
    guess,
    chance: Math.max(...chances),
    tests: [...new Set(guess)].filter((letter) => tested.includes(letter)),
    plan,
  };
}
