import { coded } from "../coded.ts";
import { WordieError } from "../error.ts";
import { type Kernel, newKernel } from "./kernel.ts";
import type { Plan, Position } from "./types.ts";

/** A complete strategy, as the kernel measures it. */
export interface Outcome {
  cost: number;
  worst: number;
}

/** A position loaded into a kernel. */
export interface Puzzle {
  position: Position;
  kernel: Kernel;
  /** The words by number. Candidates come first, so a lower number wins a tie. */
  words: readonly string[];
  /** The kernel's number for any word. That of a word not in `words` lasts until the next call. */
  numberOf(word: string): number;
  lossesIn(outcome: Outcome): number;
  planOf(guess: string, outcome: Outcome, proven: boolean): Plan;
}

// Node and browsers both have this, but the language's own typings do not.
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): unknown };

const MAX_LENGTH = 11;
/** Keeps costs exact and memory within what WebAssembly can address. */
const MAX_WORDS = 1_000_000;
const MODES = ["free", "hard", "strict"];

/** Built-ins do the work: on a first call, a loop would cost more than most searches. */
function lettersOf(words: readonly string[], length: number): string {
  const text = `${words.join(" ")} `;
  const word = new RegExp(`[a-z]{${length}} `, "g");
  if (text.length === words.length * (length + 1) && text.replace(word, "") === "") return text;
  const bad = words.find((each) => each.length !== length || /[^a-z]/.test(each));
  throw new RangeError(`${JSON.stringify(bad)} is not ${length} letters from a to z.`);
}

export function loadPuzzle(position: Position, poll: (work: number) => void): Puzzle {
  const { candidates, turnsLeft } = position;
  const length = candidates[0]?.length ?? 0;
  if (length < 1 || length > MAX_LENGTH) {
    throw new RangeError(`The solver needs at least one candidate, of 1 to ${MAX_LENGTH} letters.`);
  }
  if (turnsLeft !== null && !(turnsLeft >= 1)) throw new RangeError("No turn is left to plan.");
  // A turn for each candidate, after any first guess, is as good as no limit.
  const turns = Math.min(turnsLeft ?? Infinity, candidates.length + 1);
  const words = candidates.concat(position.guesses);
  if (words.length > MAX_WORDS) {
    throw new WordieError("too-many-words", coded("tooManyWords"));
  }
  const kernel = newKernel(poll);
  const address = kernel.reserve(
    length,
    position.rule === "durdle",
    candidates.length,
    words.length,
  );
  const write = (some: readonly string[], first: number) => {
    const text = lettersOf(some, length);
    const bytes = new Uint8Array(kernel.memory.buffer, address + first * (length + 1), text.length);
    new TextEncoder().encodeInto(text, bytes);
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
  const lossesIn = ({ cost }: Outcome) => Math.floor(cost / kernel.lossCost());

  return {
    position,
    kernel,
    words,
    numberOf(word) {
      const listed = words.indexOf(word);
      return listed >= 0 ? listed : spare(word);
    },
    lossesIn,
    planOf(guess, outcome, proven) {
      const { cost, worst } = outcome;
      const losses = lossesIn(outcome);
      const total = cost - losses * (kernel.lossCost() + turns);
      return { guess, wins: candidates.length - losses, total, worst, proven };
    },
  };
}
