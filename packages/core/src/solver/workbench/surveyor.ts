import { Line } from "../line.ts";
import { EXACT, SKETCH } from "../passes.ts";
import { loadPuzzle, type Outcome, type Puzzle } from "../puzzle.ts";
import { ranking } from "../ranking.ts";
import type { Plan, Position } from "../types.ts";
import { type Appraisal, appraise } from "./appraisal.ts";
import { placeOf } from "./place.ts";

/** A next guess and the best strategy known for it. A lower `word` wins a tie in `cost`. */
export interface Entry {
  word: number;
  cost: number;
  plan: Plan;
}

/** Each kind of task, and its result. All are plain data, to be posted between threads. */
interface Tasks {
  /** The guess that the coach names without a search. */
  opener: [object, string];
  /** The likeliest legal guesses, likeliest first. */
  shortlist: [{ count: number }, number[]];
  /** Every legal guess. Neighbours share letters, and so groups that the memo may still hold. */
  list: [object, number[]];
  /** Those of the words that were found to cost under their limits. */
  attempt: [{ width: number; tries: { word: number; limit: number }[] }, Entry[]];
  appraise: [{ opening: string[]; work: number }, Appraisal];
  place: [{ opening: string[] }, { place: number; of: number }];
}

type Kind = keyof Tasks;
export type Task<K extends Kind = Kind> = { [Each in K]: { kind: Each } & Tasks[Each][0] }[K];
export type Finding<K extends Kind = Kind> = Tasks[K][1];

function legalWords({ words, kernel }: Puzzle): number[] {
  return [...words.keys()].filter(kernel.isLegal);
}

/** Does one thread's share of the work on a position, and remembers what it learns. */
export function createSurveyor(position: Position): (task: Task) => Finding {
  let loaded: Puzzle | undefined;
  let order: number[] | undefined;

  /** Ranking them all also shows the kernel the most groups that any guess makes. */
  function everyGuessInOrder(puzzle: Puzzle): number[] {
    if (!order) puzzle.kernel.prepare(true);
    order ??= ranking(puzzle, EXACT, Infinity);
    return order;
  }

  function attempt(puzzle: Puzzle, word: number, width: number, limit: number): Outcome {
    if (width === SKETCH) return new Line(puzzle, puzzle.words[word] as string).outcome;
    if (width === EXACT) everyGuessInOrder(puzzle);
    else puzzle.kernel.prepare(false);
    return puzzle.outcomeOf(puzzle.kernel.attempt(word, width, limit));
  }

  return (task) => {
    if (task.kind === "appraise")
      return appraise(position, task.opening, (work) => work >= task.work);
    loaded ??= loadPuzzle(position, () => {});
    const puzzle = loaded;
    const { words } = puzzle;
    switch (task.kind) {
      case "opener":
        return words[ranking(puzzle, 1, Infinity)[0] ?? 0] as string;
      case "shortlist": {
        // The first is the opener that the coach names.
        const first = ranking(puzzle, 1, Infinity);
        const likely = ranking(puzzle, Math.min(task.count, words.length), Infinity);
        return [...new Set([...first, ...likely])];
      }
      case "list": {
        const letters = words.map((word) => [...word].sort().join(""));
        const key = (word: number) => letters[word] as string;
        return legalWords(puzzle).sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
      }
      case "attempt":
        return task.tries.flatMap(({ word, limit }) => {
          const outcome = attempt(puzzle, word, task.width, limit);
          const plan = puzzle.planOf(words[word] as string, outcome, false);
          return outcome.cost < limit ? { word, cost: outcome.cost, plan } : [];
        });
      case "place": {
        const ranked = [...new Set([...everyGuessInOrder(puzzle), ...legalWords(puzzle)])];
        return { place: placeOf(puzzle, ranked, task.opening), of: ranked.length };
      }
    }
  };
}
