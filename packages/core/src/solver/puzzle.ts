import { demandsOf, missedDemand } from "../hard-mode.ts";
import { fitsRows } from "../score.ts";
import { type Kernel, newKernel } from "./kernel.ts";
import type { Plan, Position } from "./types.ts";

/** A complete strategy, as the kernel measures it. */
export interface Outcome {
  cost: number;
  worst: number;
}

/** A position loaded into a kernel. */
export interface Puzzle {
  kernel: Kernel;
  /** The legal guesses by number. Candidates come first, so a lower number wins a tie. */
  words: readonly string[];
  /** The kernel's number for any word. That of a word not in `words` lasts until the next call. */
  numberOf(word: string): number;
  planOf(guess: string, outcome: Outcome, proven: boolean): Plan;
}

const MAX_LENGTH = 11;
const MODES = ["free", "hard", "strict"];

function legalGuesses({ guesses, mode, rows, rule }: Position): readonly string[] {
  if (mode === "free" || rows.length === 0) return guesses;
  if (mode === "strict") return guesses.filter((word) => fitsRows(word, rows, rule));
  const demands = demandsOf(rows, rule);
  return guesses.filter((word) => !missedDemand(word, demands));
}

function writeLetters(words: readonly string[], length: number, letters: Uint8Array): void {
  let at = 0;
  for (const word of words) {
    let valid = word.length === length;
    for (let i = 0; i < length; i++) {
      const letter = word.charCodeAt(i) - 97;
      if (letter < 0 || letter > 25) valid = false;
      letters[at++] = letter;
    }
    if (!valid) throw new RangeError(`${JSON.stringify(word)} is not ${length} letters a to z.`);
  }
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
  const words = candidates.concat(legalGuesses(position));
  const kernel = newKernel(poll);
  const address = kernel.reserve(
    length,
    position.rule === "durdle",
    candidates.length,
    words.length,
  );
  const lettersFrom = (word: number) =>
    new Uint8Array(kernel.memory.buffer, address + word * length);
  writeLetters(words, length, lettersFrom(0));
  kernel.start(MODES.indexOf(position.mode), turns);

  return {
    kernel,
    words,
    numberOf(word) {
      const listed = words.indexOf(word);
      if (listed >= 0) return listed;
      writeLetters([word], length, lettersFrom(words.length));
      kernel.respell();
      return words.length;
    },
    planOf(guess, { cost, worst }, proven) {
      const losses = Math.floor(cost / kernel.lossCost());
      const total = cost - losses * (kernel.lossCost() + turns);
      return { guess, wins: candidates.length - losses, total, worst, proven };
    },
  };
}
