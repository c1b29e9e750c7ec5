import { Line } from "../line.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Plan } from "../types.ts";
import { appraise } from "./appraisal.ts";

/**
 * Roughly where an opening stands among guesses that are `ranked` by estimate, from 1. A true
 * place would need the total of every one. It goes where the first plans of its neighbours are
 * about as good as its own.
 */
export function placeOf(
  puzzle: Puzzle,
  ranked: readonly number[],
  opening: readonly string[],
): number {
  const { position, words, turns } = puzzle;
  // First plans lose words by chance, so a loss counts only as one guess more than is allowed.
  const merit = ({ weighed, ...plain }: Plan) => {
    const { wins, total } = weighed ?? plain;
    return wins * (turns + 1) - total;
  };
  const own = merit(appraise(position, opening, () => true));
  let [better, worse] = [0, ranked.length];
  while (better < worse) {
    const middle = (better + worse) >> 1;
    const line = new Line(puzzle, words[ranked[middle] as number] as string);
    if (merit(puzzle.planOf(line.guess, line.outcome, false)) > own) better = middle + 1;
    else worse = middle;
  }
  return Math.min(better + 1, ranked.length);
}
