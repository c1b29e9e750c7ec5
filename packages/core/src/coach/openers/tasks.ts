import { buildFullPlan, type FullPlan } from "../../solver/full-plan.ts";
import {
  type LoadedPosition,
  loadPosition,
  type Plan,
  type PlanCost,
  type Position,
} from "../../solver/position.ts";
import { ranking } from "../../solver/ranking.ts";
import { EXACT, GuessPlan, SKETCH } from "../../solver/search-passes.ts";

/** A next guess and the best strategy known for it. A lower `word` wins a tie in `cost`. */
export interface Leader {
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
  attempt: [{ width: number; tries: { word: number; limit: number }[] }, Leader[]];
  buildFullPlan: [{ opening: string[]; work: number }, FullPlan];
  place: [{ opening: string[] }, { place: number; of: number }];
}

type Kind = keyof Tasks;
export type SearchTask<K extends Kind = Kind> = { [Each in K]: { kind: Each } & Tasks[Each][0] }[K];
export type TaskResult<K extends Kind = Kind> = Tasks[K][1];

function legalWords({ words, kernel }: LoadedPosition): number[] {
  return [...words.keys()].filter(kernel.isLegal);
}

/** Does one thread's share of the work on a position, and remembers what it learns. */
export function createTaskRunner(position: Position): (task: SearchTask) => TaskResult {
  let cached: LoadedPosition | undefined;
  let order: number[] | undefined;

  /** Ranking them all also shows the kernel the most groups that any guess makes. */
  function everyGuessInOrder(loaded: LoadedPosition): number[] {
    if (!order) loaded.kernel.prepare(true);
    order ??= ranking(loaded, EXACT, Infinity);
    return order;
  }

  function attempt(loaded: LoadedPosition, word: number, width: number, limit: number): PlanCost {
    if (width === SKETCH) return new GuessPlan(loaded, loaded.words[word] as string).outcome;
    if (width === EXACT) everyGuessInOrder(loaded);
    else loaded.kernel.prepare(false);
    return loaded.outcomeOf(loaded.kernel.attempt(word, width, limit));
  }

  return (task) => {
    if (task.kind === "buildFullPlan")
      return buildFullPlan(position, task.opening, (work) => work >= task.work);
    cached ??= loadPosition(position, () => {});
    const loaded = cached;
    const { words } = loaded;
    switch (task.kind) {
      case "opener":
        return words[ranking(loaded, 1, Infinity)[0] ?? 0] as string;
      case "shortlist": {
        // The first is the opener that the coach names.
        const first = ranking(loaded, 1, Infinity);
        const likely = ranking(loaded, Math.min(task.count, words.length), Infinity);
        return [...new Set([...first, ...likely])];
      }
      case "list": {
        const letters = words.map((word) => [...word].sort().join(""));
        const key = (word: number) => letters[word] as string;
        return legalWords(loaded).sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
      }
      case "attempt":
        return task.tries.flatMap(({ word, limit }) => {
          const outcome = attempt(loaded, word, task.width, limit);
          const plan = loaded.planOf(words[word] as string, outcome, false);
          return outcome.cost < limit ? { word, cost: outcome.cost, plan } : [];
        });
      case "place": {
        const ranked = [...new Set([...everyGuessInOrder(loaded), ...legalWords(loaded)])];
        return { place: placeOf(loaded, ranked, task.opening), of: ranked.length };
      }
    }
  };
}

/**
 * Roughly where an opening stands among guesses that are `ranked` by estimate, from 1. A true
 * place would need the total of every one. It goes where the first plans of its neighbours are
 * about as good as its own.
 */
function placeOf(
  loaded: LoadedPosition,
  ranked: readonly number[],
  opening: readonly string[],
): number {
  const { position, words, turns } = loaded;
  // First plans lose words by chance, so a loss counts only as one guess more than is allowed.
  const merit = ({ weighed, ...plain }: Plan) => {
    const { wins, total } = weighed ?? plain;
    return wins * (turns + 1) - total;
  };
  const own = merit(buildFullPlan(position, opening, () => true));
  let [better, worse] = [0, ranked.length];
  while (better < worse) {
    const middle = (better + worse) >> 1;
    const guessPlan = new GuessPlan(loaded, words[ranked[middle] as number] as string);
    if (merit(loaded.planOf(guessPlan.guess, guessPlan.outcome, false)) > own) better = middle + 1;
    else worse = middle;
  }
  return Math.min(better + 1, ranked.length);
}
