/** Working out the strategy for an opening, on the coach's workers. */
import {
  byOutlook,
  type Choice,
  isAdvisable,
  isOpening,
  type Lists,
  type Outlook,
  type Position,
  type Puzzle,
  type SearchSpace,
  type SearchTask,
  type Strategy,
  searchSpaceFor,
  strategyOf,
  type TaskResult,
} from "@wordie/core/coach";
import type { SearchFailure } from "@wordie/messages";
import type { CoachPool } from "../coach/coach.ts";

/** What a long search runs on. */
export interface SearchWorkers {
  pool: CoachPool;
  /** How many tasks to run at once. */
  threads: number;
  /** Ends the work, with the best found so far. */
  signal: AbortSignal;
}

/** What stopped a worker from searching. */
export class SearchError extends Error {
  readonly failure: SearchFailure;

  constructor(failure: SearchFailure) {
    super(typeof failure === "string" ? failure : failure.message);
    this.failure = failure;
  }
}

/** Does a task on a free worker. It gives nothing if the work is stopped first. */
type RunSearch = <Kind extends SearchTask["kind"]>(
  task: SearchTask & { kind: Kind },
) => Promise<TaskResult<Kind> | undefined>;

/** Lends `work` workers for one position. */
export function withSearchWorkers<Result>(
  position: Position,
  { pool, signal }: SearchWorkers,
  work: (run: RunSearch) => Promise<Result>,
): Promise<Result> {
  return pool.withOwnWorkers(signal, (run) => {
    async function search(task: SearchTask): Promise<TaskResult | undefined> {
      const outcome = await run("search", { data: position, input: task });
      if (outcome && "failure" in outcome) throw new SearchError(outcome.failure);
      return outcome?.result;
    }
    return work(search as RunSearch);
  });
}

export interface Valued {
  strategy: Strategy;
  /** Roughly where it stands among all the guesses. */
  estimate?: { place: number; of: number } | undefined;
}

interface ValuingOptions extends SearchWorkers {
  /** The most work to do, in the solver's units. Without it, the strategy is proven. */
  work?: number | undefined;
  placed?: boolean | undefined;
  onProgress?(valued: Valued): void;
}

/** Each round starts afresh and is cut off only by its work, so every device sees the same ones. */
const ROUNDS = [0, 5e8, 5e9, 5e10, Infinity];

/** What a choice is judged by: under odds, the figures with each word at its own chance. */
export function outlookIn(choice: Choice, { candidates }: SearchSpace): Outlook {
  return (
    choice.likely ?? { expected: choice.expected, chance: choice.wins / candidates.words.length }
  );
}

/** The whole strategy for an opening: one at once, then better ones; none if stopped before that. */
export function valueOpening(
  { position, candidates }: SearchSpace,
  opening: string[],
  options: ValuingOptions,
): Promise<Valued | undefined> {
  const { placed, onProgress, work: most = Infinity } = options;
  return withSearchWorkers(position, options, async (run) => {
    let valued: Valued | undefined;
    for (const work of ROUNDS.filter((round) => round <= most)) {
      const fullPlan = await run({ kind: "buildFullPlan", opening, work });
      if (!fullPlan) break;
      const strategy = strategyOf(fullPlan, candidates);
      if (!valued || byOutlook(strategy, valued.strategy) <= 0) valued = { ...valued, strategy };
      onProgress?.(valued);
      if (placed && !valued.estimate && (work > 0 || strategy.proven)) {
        valued = { ...valued, estimate: await run({ kind: "place", opening }) };
        onProgress?.(valued);
      }
      if (strategy.proven) break;
    }
    return valued;
  });
}

/** Several openings, best first. Each gets a first plan before any is worked on for long. */
export async function valueOpenings(
  space: SearchSpace,
  openings: readonly string[][],
  options: ValuingOptions,
): Promise<Valued[]> {
  const all = new Map<string[], Valued>();
  for (const work of openings.length > options.threads ? [0, Infinity] : [Infinity]) {
    const waiting = [...openings];
    async function takeTurns(): Promise<void> {
      for (let opening = waiting.shift(); opening; opening = waiting.shift()) {
        const valued = await valueOpening(space, opening, {
          ...options,
          work,
          placed: options.placed && work > 0,
        });
        if (valued) all.set(opening, valued);
      }
    }
    await Promise.all(Array.from({ length: options.threads }, takeTurns));
  }
  return openings
    .flatMap((opening) => all.get(opening) ?? [])
    .sort((a, b) => byOutlook(a.strategy, b.strategy));
}

/**
 * The word that hints, `solve` and reviews open with on these lists. Nothing on a short list, where
 * they search for the best as a ranking does.
 */
export async function coachOpener(puzzle: Puzzle, lists: Lists, workers: SearchWorkers) {
  const { position, candidates } = searchSpaceFor(puzzle, lists, lists.familiar);
  if (!isOpening(puzzle, candidates)) return undefined;
  const word = await withSearchWorkers(position, workers, (run) => run({ kind: "opener" }));
  return word && isAdvisable(word, candidates, lists) ? word : undefined;
}
