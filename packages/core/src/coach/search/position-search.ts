import type { Plan, SearchOptions, Solver } from "../../solver/position.ts";
import { createSolver } from "../../solver/solver.ts";
import { type Candidates, chanceIn, positionOf } from "../puzzle/candidates.ts";
import { allowedGuesses, type Lists } from "../puzzle/lists.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { byMerit, familiarGuesses, isAdvisable, isOpening, outlookOf } from "./suggestion.ts";

/** How long the coach may think. It has an answer however little that is. */
export interface Budget {
  /**
   * `Infinity` to think until the answer is proven. Without it the coach does its usual work, however
   * long that takes, and so gives the same answer on every device.
   */
  milliseconds?: number | undefined;
  /** Polled while thinking; true ends the search with the best found so far. */
  cancelled?: (() => boolean) | undefined;
  /** `Date.now` unless given. */
  clock?: () => number;
}

/** Advice and grades are budgeted by work, which every device counts alike. */
export interface Effort {
  /** How many times the usual work to do. */
  depth: number;
  /** True ends the work early, and the result may then differ from one device to the next. */
  halted(): boolean;
}

/** The usual work fits in this time on a slow phone, so only a longer time buys more. */
const USUAL_MILLISECONDS = 2000;

/** A test that is true once the time has passed. */
export function deadlineOf(budget: Budget): () => boolean {
  const { milliseconds = Infinity, cancelled, clock = Date.now } = budget;
  const end = clock() + milliseconds;
  return () => clock() >= end || cancelled?.() === true;
}

export function effortWithin(budget: Budget): Effort {
  const depth = Math.max(1, (budget.milliseconds ?? 0) / USUAL_MILLISECONDS);
  return { depth, halted: deadlineOf(budget) };
}

/** For the solver's `stop`. A unit of work takes about a nanosecond. */
function stopAfter(work: number, { depth, halted }: Effort): (done: number) => boolean {
  return (done) => done >= work * depth || halted();
}

/** The usual work for each question, in the solver's units. */
const WORK = { advice: 4e7, guess: 2e7, rival: 2e6, dictionary: 2e8 };
/** A unit of work takes about this many times as long under weights. */
const WEIGHTED = 2;
const SHORTLIST = 24;
const WINNERS_TRIED = 5;
/** A smaller margin would be shown as none. */
const LEAST_MARGIN = 0.005;
/** Chances are shown in whole percents. */
const SHOWN_CHANCE = 0.01;

/** A word from the whole dictionary that is better than the advice, and by how much. */
export interface Optimum {
  guess: string;
  /** The guesses that it saves on average. */
  saves: number;
  /** What it adds to the chance of winning. */
  adds: number;
}

/** Whether a guess is proven best of all words, proven best of the familiar ones, or neither. */
export type Proof = "possible" | "familiar" | "found";

export interface DictionaryResult {
  /** The best plan with any word allowed. */
  best: Plan;
  /** Set only if that beats the best that can be done after the advice. */
  optimum: Optimum | null;
  /** Whether no plan at all beats that of the advice, whose figures are the ones shown. */
  unbeaten: boolean;
}

/**
 * One board's position, searched twice over: in familiar words for advice and grades, and in the
 * whole dictionary for the optimum. A solver remembers, so the advice is always asked for first;
 * it is then the same in a hint, in `solve` and in a review.
 */
export class BoardSearch {
  readonly #puzzle: Puzzle;
  readonly #candidates: Candidates;
  readonly #lists: Lists;
  readonly #effort: Effort;
  #familiarSolver: Solver | undefined;
  #wholeSolver: Solver | undefined;
  #advice: Plan | undefined;

  constructor(puzzle: Puzzle, candidates: Candidates, lists: Lists, effort: Effort) {
    this.#puzzle = puzzle;
    this.#candidates = candidates;
    this.#lists = lists;
    this.#effort = effort;
  }

  get #familiar(): Solver {
    if (!this.#lists.familiar) return this.whole;
    const guesses = () => familiarGuesses(this.#lists, this.#puzzle.length);
    this.#familiarSolver ??= createSolver(positionOf(this.#puzzle, this.#candidates, guesses()));
    return this.#familiarSolver;
  }

  /** The solver that may play any word. */
  get whole(): Solver {
    const guesses = () => allowedGuesses(this.#lists, this.#puzzle.length);
    this.#wholeSolver ??= createSolver(positionOf(this.#puzzle, this.#candidates, guesses()));
    return this.#wholeSolver;
  }

  readonly #isAdvisable = (word: string) => isAdvisable(word, this.#candidates, this.#lists);

  #within(work: number, depth = this.#effort.depth): SearchOptions {
    const units = this.#candidates.weights ? work / WEIGHTED : work;
    return { stop: stopAfter(units, { ...this.#effort, depth }) };
  }

  /** The first guess on a long list. It takes no search, so it is the same under any budget. */
  opener(): string | undefined {
    if (!isOpening(this.#puzzle, this.#candidates)) return undefined;
    return this.#familiar.shortlist(1).find(this.#isAdvisable);
  }

  /** The plan to follow. An endless effort counts as the usual one here: see `prove`. */
  advice(onProgress?: (plan: Plan) => void): Plan {
    if (this.#advice) return this.#advice;
    const { depth } = this.#effort;
    const search: SearchOptions = {
      ...this.#within(WORK.advice, depth === Infinity ? 1 : depth),
      onProgress: ({ plan }) =>
        this.#isAdvisable(plan.guess) && onProgress?.({ ...plan, proven: false }),
    };
    const opener = this.opener();
    this.#advice = opener
      ? { ...this.#familiar.value(opener, search), proven: false }
      : this.#advisable(this.#familiar.best(search));
    return this.#advice;
  }

  /** With two words, or one turn, no word at all does better than the likeliest. */
  proofOf({ proven }: Plan): Proof {
    const { rows, turns } = this.#puzzle;
    const isObvious = this.#candidates.words.length <= 2 || rows.length + 1 === turns;
    if (!proven) return "found";
    return this.#lists.familiar && !isObvious ? "familiar" : "possible";
  }

  /** Goes on with the advice until it is proven. */
  prove(): Plan {
    const plan = this.#familiar.best(this.#within(Infinity));
    if (plan.proven) this.#advice = this.#advisable(plan);
    return this.advice();
  }

  /** The solver may always play a word that fits, however rare. */
  #advisable(plan: Plan): Plan {
    if (this.#isAdvisable(plan.guess)) return plan;
    const words = [...this.#promising(SHORTLIST).slice(0, SHORTLIST / 2), ...this.#likeliest(2)];
    const [best] = this.#ranked(words);
    return best
      ? { ...best, proven: best.proven && plan.proven && byMerit(best, plan) <= 0 }
      : plan;
  }

  #promising(count: number): string[] {
    return this.#familiar.shortlist(count).filter(this.#isAdvisable);
  }

  #likeliest(count: number): string[] {
    return this.#candidates.words.slice(0, SHORTLIST).filter(this.#isAdvisable).slice(0, count);
  }

  #ranked(words: readonly string[]): Plan[] {
    const chance = ({ guess }: Plan) => chanceIn(this.#candidates, guess);
    return [...new Set(words)]
      .map((word) => this.#familiar.value(word, this.#within(WORK.rival, 1)))
      .sort((a, b) => byMerit(a, b) || chance(b) - chance(a));
  }

  /** The plan that starts with any word and goes on in familiar ones. */
  value(guess: string): Plan {
    const advice = this.advice();
    return guess === advice.guess ? advice : this.#familiar.value(guess, this.#within(WORK.guess));
  }

  /** The best word found that could be the secret, where the advice could not. */
  winner(): Plan | undefined {
    const { words } = this.#candidates;
    if (words.includes(this.advice().guess)) return undefined;
    const promising = this.#promising(4 * SHORTLIST).filter((word) => words.includes(word));
    const tried = [...promising.slice(0, WINNERS_TRIED), ...this.#likeliest(WINNERS_TRIED)];
    return this.#ranked([...new Set(tried)].slice(0, WINNERS_TRIED + 2))[0];
  }

  /** Other good guesses, best first. One that cannot win, or seems to beat the advice, is dropped. */
  others(count: number): Plan[] {
    const advice = this.advice();
    if (count === 0 || this.#candidates.words.length === 1) return [];
    const words = this.#promising(count + 2).filter((word) => word !== advice.guess);
    const ours = outlookOf(advice, this.#candidates);
    // Under odds a plan can be behind by a chance too small to show, and ahead in all that is shown.
    const seemsBetter = (other: Plan) => {
      const { chance, expected } = outlookOf(other, this.#candidates);
      const isQuicker = (expected ?? 0) < (ours.expected ?? 0);
      return other.weighed !== undefined && isQuicker && ours.chance - chance < SHOWN_CHANCE;
    };
    return this.#ranked(words).filter(
      (other) => other.wins > 0 && byMerit(advice, other) <= 0 && !seemsBetter(other),
    );
  }

  /** A plan in familiar words, bettered or proven with any word allowed after its guess. */
  inAnyWords(plan: Plan): Plan {
    if (!this.#lists.familiar) return plan;
    const found = this.whole.value(plan.guess, this.#within(WORK.rival, 1));
    return byMerit(found, plan) <= 0 ? found : { ...plan, proven: false };
  }

  /** The usual work on the whole dictionary. */
  get usualSearch(): SearchOptions {
    return this.#within(WORK.dictionary);
  }

  /** Searches the whole dictionary for a better word than the advice. */
  searchDictionary(
    stop: SearchOptions["stop"],
    onProgress: (found: DictionaryResult, done: number) => void,
  ): DictionaryResult {
    const advice = this.advice();
    const isSpent = (work: number) => this.usualSearch.stop?.(work) || stop?.(work) || false;
    const rival = this.#lists.familiar ? this.whole.value(advice.guess, { stop: isSpent }) : advice;
    const foundBy = (best: Plan): DictionaryResult => {
      const [theirs, ours] = [
        outlookOf(best, this.#candidates),
        outlookOf(rival, this.#candidates),
      ];
      const saves = (ours.expected ?? 0) - (theirs.expected ?? 0);
      const adds = theirs.chance - ours.chance;
      const isBetter = rival.proven && (adds > 0 || (adds === 0 && saves >= LEAST_MARGIN));
      return {
        best,
        optimum: isBetter ? { guess: best.guess, saves, adds } : null,
        unbeaten: best.proven && byMerit(advice, best) <= 0,
      };
    };
    return foundBy(
      this.whole.best({ stop, onProgress: ({ plan, done }) => onProgress(foundBy(plan), done) }),
    );
  }
}
