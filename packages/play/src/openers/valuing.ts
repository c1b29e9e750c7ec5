import {
  byOutlook,
  type Choice,
  type SearchSpace,
  type Strategy,
  strategyOf,
} from "@wordie/core/coach";
import { type SearchWorkers, withSearchWorkers } from "./search-workers.ts";

export interface Valued {
  strategy: Strategy;
  /** Roughly where it stands among all the guesses. */
  estimate?: { place: number; of: number } | undefined;
}

export interface ValuingOptions extends SearchWorkers {
  /** The most work to do, in the solver's units. Without it, the strategy is proven. */
  work?: number | undefined;
  placed?: boolean | undefined;
  onProgress?(valued: Valued): void;
}

/** Each round starts afresh and is cut off only by its work, so every device sees the same ones. */
const ROUNDS = [0, 5e8, 5e9, 5e10, Infinity];

/** What a choice is judged by: under odds, the figures with each word at its own chance. */
export function outlookIn(choice: Choice, { candidates }: SearchSpace) {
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
