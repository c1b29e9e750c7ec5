import { coded } from "../coded.ts";
import { WordieError } from "../error.ts";
import { ENGLISH } from "../rules/alphabet.ts";
import { type Kernel, newKernel } from "./kernel.ts";
import type { Plan, Position } from "./types.ts";
import { heaviestFirst } from "./weights.ts";
import { writeWords } from "./write-words.ts";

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
