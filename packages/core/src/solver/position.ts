/** What the solver takes and gives, and how a position is loaded into the kernel. */

import { coded, WordieError } from "../error.ts";
import { type Alphabet, ENGLISH, endsOf, isSpelt } from "../rules/languages.ts";
import type { Row, Rule } from "../rules/score.ts";
import { type Kernel, newKernel } from "./kernel.ts";

/** A game in progress, as the player sees it. */
export interface Position {
  /** The secrets that fit the rows: distinct, of one length, commonest first. */
  candidates: readonly string[];
  /**
   * How likely each candidate is, as whole numbers from 1 to 65,535 that add up to 2,000,000 at
   * most. The best plan then wins the most weight, in the least weighted total of guesses.
   */
  weights?: readonly number[] | undefined;
  /** Up to 64 letters; English by default. */
  alphabet?: Alphabet | undefined;
  /** The code of the language whose stored openers are tried first; English by default. */
  language?: string | undefined;
  /** The allowed guesses, commonest first. Candidates are allowed even if absent here. */
  guesses: readonly string[];
  rule: Rule;
  mode: "free" | "hard" | "strict";
  /** The rows already played, which constrain hard and strict guesses. */
  rows: readonly Row[];
  /** At least 1, this guess included; null for no limit. */
  turnsLeft: number | null;
}

/** The true figures of a complete strategy that starts with `guess`. */
export interface Plan {
  guess: string;
  /** How many candidates it solves in the turns left. */
  wins: number;
  /** The guesses still needed, this one included, summed over the candidates it solves. */
  total: number;
  /** The most guesses it needs for any candidate that it solves. */
  worst: number;
  /** Given weights, `wins` and `total` with each candidate counted by its weight. */
  weighed?: { wins: number; total: number };
  /** Whether no strategy has more wins, or as many wins and a smaller total, by weight if given. */
  proven: boolean;
}

interface Progress {
  plan: Plan;
  /** A rough share of the search finished, from 0 to 1. */
  done: number;
}

export interface SearchOptions {
  /** Polled often with a deterministic count of the work done. Absent: run until proven. */
  stop?: (work: number) => boolean;
  /** Called with the first plan, on each improvement, and now and then between. */
  onProgress?: (progress: Progress) => void;
}

/** Calls on one solver share what they learn, so a stopped search can be taken up again. */
export interface Solver {
  /** The best plan. Ties go to a guess that could win, then to the heavier or commoner word. */
  best(options?: SearchOptions): Plan;
  /** The best plan that starts with this word, which need not be in any list. */
  value(guess: string, options?: SearchOptions): Plan;
  /** The most promising legal guesses, by a cheap estimate. */
  shortlist(count: number): string[];
}

const MAX_WEIGHT = 0xffff;
/** Keeps costs exact. */
export const MAX_SUM = 2_000_000;

type Weighed = Pick<Position, "candidates" | "weights">;

/** The order that the kernel's bounds rely on. Words of one weight keep theirs. */
function heaviestFirst({ candidates, weights }: Weighed): Weighed {
  if (!weights) return { candidates };
  const isWeight = (weight: number) =>
    Number.isInteger(weight) && weight > 0 && weight <= MAX_WEIGHT;
  const sum = weights.reduce((total, weight) => total + weight, 0);
  if (weights.length !== candidates.length || !weights.every(isWeight) || sum > MAX_SUM) {
    throw new RangeError(
      `Each candidate needs a whole weight from 1 to ${MAX_WEIGHT}, and ${MAX_SUM} at most in all.`,
    );
  }
  const pairs = candidates.map((word, i) => ({ word, weight: weights[i] as number }));
  pairs.sort((a, b) => b.weight - a.weight);
  return { candidates: pairs.map(({ word }) => word), weights: pairs.map(({ weight }) => weight) };
}

// Node and browsers both have this, but the language's own typings do not.
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): unknown };

const A = 97;

/** Writes words as the kernel reads them: a byte a letter, counting from "a", and one between. */
function writeWords(
  words: readonly string[],
  length: number,
  alphabet: Alphabet,
  bytes: Uint8Array,
): void {
  // Built-ins do the work: on a first call, a loop would cost more than most searches.
  const text = `${words.join(" ")} `;
  const word = new RegExp(`[${alphabet}]{${length}} `, "g");
  if (text.length !== words.length * (length + 1) || text.replace(word, "") !== "") {
    const bad = words.find((each) => each.length !== length || !isSpelt(each, alphabet));
    const { first, last } = endsOf(alphabet);
    throw new RangeError(
      `${JSON.stringify(bad)} is not ${length} letters from ${first} to ${last}.`,
    );
  }
  if (alphabet === ENGLISH) new TextEncoder().encodeInto(text, bytes.subarray(0, text.length));
  else for (let i = 0; i < text.length; i++) bytes[i] = A + alphabet.indexOf(text.charAt(i));
}

/** A complete strategy, as the kernel measures it. */
export interface PlanCost {
  cost: number;
  worst: number;
  /** Under weights, the cost if they were all 1. */
  tally: number;
}

/** A position loaded into a kernel. */
export interface LoadedPosition {
  position: Position;
  kernel: Kernel;
  /** The words by number. Candidates come first, so a lower number wins a tie. */
  words: readonly string[];
  /** Each candidate's weight, by number. */
  weights: readonly number[] | undefined;
  /** The turns left, or with no limit, as many as any strategy needs. */
  turns: number;
  /** The kernel's number for any word. That of a word not in `words` lasts until the next call. */
  numberOf(word: string): number;
  /** The strategy whose cost the kernel has just returned. */
  outcomeOf(cost: number): PlanCost;
  lossesIn(outcome: Pick<PlanCost, "cost">): number;
  planOf(guess: string, outcome: PlanCost, proven: boolean): Plan;
}

const MAX_LENGTH = 11;
const MAX_LETTERS = 64;
/** Keeps costs exact and memory within what WebAssembly can address. */
const MAX_WORDS = 1_000_000;
const MODES = ["free", "hard", "strict"];

export function loadPosition(position: Position, poll: (work: number) => void): LoadedPosition {
  const { turnsLeft, alphabet = ENGLISH } = position;
  const { candidates, weights } = heaviestFirst(position);
  const length = candidates[0]?.length ?? 0;
  if (length < 1 || length > MAX_LENGTH) {
    throw new RangeError(`The solver needs at least one candidate, of 1 to ${MAX_LENGTH} letters.`);
  }
  if (turnsLeft !== null && !(turnsLeft >= 1)) throw new RangeError("No turn is left to plan.");
  if (alphabet.length > MAX_LETTERS) {
    throw new RangeError(`The solver takes alphabets of up to ${MAX_LETTERS} letters.`);
  }
  // A turn for each candidate, after any first guess, is as good as no limit.
  const turns = Math.min(turnsLeft ?? Infinity, candidates.length + 1);
  const words = candidates.concat(position.guesses);
  if (words.length > MAX_WORDS) {
    throw new WordieError("too-many-words", coded("tooManyWords"));
  }
  const kernel = newKernel(poll);
  const uneven = weights !== undefined && weights[0] !== 1;
  const weight = weights?.reduce((sum, each) => sum + each) ?? candidates.length;
  kernel.setAlphabet(alphabet.length);
  const weightsAt = kernel.reserveWeights(candidates.length, uneven);
  if (uneven) new Uint16Array(kernel.memory.buffer, weightsAt).set(weights);
  const address = kernel.reserve(
    length,
    position.rule === "durdle",
    candidates.length,
    words.length,
  );
  const write = (some: readonly string[], first: number) => {
    const bytes = new Uint8Array(kernel.memory.buffer, address + first * (length + 1));
    writeWords(some, length, alphabet, bytes);
  };
  const spare = (word: string) => {
    write([word], words.length);
    kernel.respell();
    return words.length;
  };
  write(words, 0);
  kernel.begin(MODES.indexOf(position.mode), turns);
  for (const { guess } of position.rows) {
    spare(guess);
    kernel.addRow();
  }
  if (!kernel.admitWords()) throw new RangeError("Candidates must be distinct and fit the rows.");
  const lossesIn = ({ cost }: Pick<PlanCost, "cost">) => Math.floor(cost / kernel.lossCost());
  const figuresOf = (cost: number, all: number) => {
    const losses = Math.floor(cost / kernel.lossCost());
    return { wins: all - losses, total: cost - losses * (kernel.lossCost() + turns) };
  };

  return {
    position,
    kernel,
    words,
    weights,
    turns,
    numberOf(word) {
      const listed = words.indexOf(word);
      return listed >= 0 ? listed : spare(word);
    },
    lossesIn,
    outcomeOf: (cost) => ({ cost, worst: kernel.lastWorst(), tally: kernel.lastTally() }),
    planOf(guess, { cost, worst, tally }, proven) {
      const plan = { guess, ...figuresOf(uneven ? tally : cost, candidates.length), worst, proven };
      return weights ? { ...plan, weighed: figuresOf(cost, weight) } : plan;
    },
  };
}
