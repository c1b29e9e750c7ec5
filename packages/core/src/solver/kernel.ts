import { kernelBase64 } from "../../generated/kernel.js";

/**
 * A runtime is slow to collect WebAssembly memories, and a review alone needs a dozen. So those of
 * solvers that are known to be finished with are used again.
 */

interface Memory {
  buffer: ArrayBuffer;
}

/** In pages of 64 KB: room for the kernel's fixed tables. */
const FIRST_PAGES = 4;
const MOST_SPARES = 2;
const MOST_SPARE_BYTES = 8 << 20;

const spares: Memory[] = [];
let lent: Memory[] | undefined;

function zeroedMemory(): Memory {
  const spare = lent && spares.pop();
  if (spare) new Uint8Array(spare.buffer).fill(0);
  const memory = spare ?? new WebAssembly.Memory({ initial: FIRST_PAGES });
  lent?.push(memory);
  return memory;
}

/** Runs a job whose solvers are never used once it ends. */
export function withBriefSolvers<Result>(job: () => Result): Result {
  const [outer, own]: [typeof lent, Memory[]] = [lent, []];
  lent = own;
  try {
    return job();
  } finally {
    lent = outer;
    const small = own.filter(({ buffer }) => buffer.byteLength <= MOST_SPARE_BYTES);
    spares.push(...small.slice(0, MOST_SPARES - spares.length));
  }
}

/**
 * The search itself, compiled from assembly/. Words go by number, candidates first. A cost ranks
 * strategies (see assembly/cost.ts); one at or above the `limit` given is only a lower bound.
 * A `width` is how many guesses to try on each set, or 0 for all.
 */
export interface Kernel {
  memory: Memory;
  setAlphabet(size: number): void;
  /** Returns the address for the candidates' 16-bit weights, which must not rise. */
  reserveWeights(candidates: number, uneven: boolean): number;
  /** Returns the address for the words, each with a space after it, and for one spare word. */
  reserve(length: number, durdle: boolean, candidates: number, words: number): number;
  /** Reads the spare word's letters. */
  respell(): void;
  /** To be called once the letters are written; then `addRow` for each row, and `admitWords`. */
  begin(mode: number, turns: number): void;
  /** Notes that the spare word has been played. */
  addRow(): void;
  /** Leaves out each word that is illegal or a repeat. Returns 1 if no candidate is. */
  admitWords(): 0 | 1;
  isLegal(word: number): 0 | 1;
  /** Sets up for trying many next guesses. */
  prepare(exact: boolean): void;
  /** Ranks the next guesses that might cost under `limit`; `rankedAt` reads them. */
  rank(width: number, limit: number): number;
  rankedAt(index: number): number;
  /** The cost of a next guess. */
  attempt(word: number, width: number, limit: number): number;
  /** The first word that achieves this least cost, if it comes before `before`; else -1. */
  firstTie(before: number, cost: number): number;
  /** Makes a next guess the current one, and returns how many of its groups need a search. */
  split(word: number): number;
  /** The cost and the worst case of the current guess, leaving out those groups. */
  settledCost(): number;
  settledTally(): number;
  settledWorst(): number;
  /** The cost of a quick strategy for one of those groups. The largest is number 0. */
  sketchGroup(group: number): number;
  solveGroup(group: number, width: number, limit: number): number;
  /**
   * Begins to name a later position, and returns the address for its words' numbers, which must
   * rise. Add each guess that led there, and then make one call of the two below.
   */
  beginBranch(size: number, turns: number): number;
  addBranchRow(guess: number): void;
  /** A negative width stands for the quick strategy. */
  solveBranch(width: number, limit: number): number;
  guessForBranch(width: number): number;
  /** The most guesses needed by the strategy whose cost was returned last. */
  lastWorst(): number;
  /** Under weights, what it would cost if they were all 1. */
  lastTally(): number;
  lossCost(): number;
  workDone(): number;
}

// Node and browsers both have these, but the language's own typings do not.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

let compiled: object | undefined;

function compile(): object {
  const text = atob(kernelBase64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}

/** A kernel with memory of its own. It calls `poll` often, which may throw to stop it. */
export function newKernel(poll: (work: number) => void): Kernel {
  compiled ??= compile();
  return new WebAssembly.Instance(compiled, { effort: { poll }, env: { memory: zeroedMemory() } })
    .exports;
}
