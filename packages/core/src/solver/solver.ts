import { Line } from "./line.ts";
import { EXACT, isWorthwhile, shareDone, WIDTHS } from "./passes.ts";
import { loadPuzzle, type Outcome } from "./puzzle.ts";
import { ranking } from "./ranking.ts";
import type { Effort, Plan, Position, Solver } from "./types.ts";
import { Watch } from "./watch.ts";

/** Throws a RangeError for a position that breaks the terms of `Position`. */
export function createSolver(position: Position): Solver {
  const watch = new Watch();
  const puzzle = loadPuzzle(position, watch.poll);
  const { kernel, words } = puzzle;
  const lines = new Map<string, Line>();
  /** The best legal guess so far. */
  let leader = { word: -1, cost: Infinity, worst: 0, tally: 0 };
  /** What `best` has still to do: its passes, the guesses untried in the first, and the ties. */
  let passes: number[] | undefined;
  let pass: { ranked: number[]; tried: number } | undefined;
  let tiesBroken = false;

  const wordAt = (word: number) => words[word] ?? "";
  const isProven = () => passes?.length === 0;

  function offer(word: number, outcome: Outcome): boolean {
    const { cost } = outcome;
    const better = cost < leader.cost || (cost === leader.cost && word < leader.word);
    if (!better || !kernel.isLegal(word)) return false;
    leader = { ...outcome, word };
    return true;
  }

  function lineFor(guess: string): Line {
    const line = lines.get(guess) ?? new Line(puzzle, guess);
    lines.set(guess, line);
    return line;
  }

  /** Makes the first plan, and returns the passes that might better it. */
  function begin(): number[] {
    // With one turn, or with two words, no guess does better than any of the candidates.
    const obvious = position.turnsLeft === 1 || position.candidates.length <= 2;
    const [word = 0] = obvious ? [] : ranking(puzzle, 1, Infinity);
    offer(word, lineFor(wordAt(word)).outcome);
    tiesBroken = obvious;
    return obvious ? [] : [...WIDTHS];
  }

  /** The leader's own plan is improved first, so that its rivals have the most to beat. */
  function search(width: number): void {
    kernel.prepare(width === EXACT);
    const holder = leader.word;
    if (!pass) {
      const line = lineFor(wordAt(holder));
      line.refine(width, () => watch.advance(0, offer(holder, line.outcome)));
      const ranked = ranking(puzzle, width, leader.cost).filter((word) => word !== holder);
      pass = { ranked, tried: 0 };
    }
    for (const word of pass.ranked.slice(pass.tried)) {
      const limit = leader.cost + Number(word < leader.word);
      const cost = kernel.attempt(word, width, limit);
      const improved = cost < limit && offer(word, puzzle.outcomeOf(cost));
      // The likeliest guesses come first and take longest to refute.
      watch.advance(shareDone(width, Math.sqrt(++pass.tried / pass.ranked.length)), improved);
    }
    pass = undefined;
  }

  function best(effort: Effort = {}): Plan {
    watch.assertIdle();
    const start = kernel.workDone();
    passes ??= begin();
    const left = passes;
    const plan = () => puzzle.planOf(wordAt(leader.word), leader, isProven());
    return watch.run(effort, start, kernel.workDone(), plan, () => {
      for (const width of [...left]) {
        if (pass || isWorthwhile(width, puzzle, leader)) search(width);
        left.shift();
      }
      if (tiesBroken) return;
      const word = kernel.firstTie(leader.word, leader.cost);
      offer(word, puzzle.outcomeOf(leader.cost));
      tiesBroken = true;
    });
  }

  function value(guess: string, effort: Effort = {}): Plan {
    watch.assertIdle();
    const start = kernel.workDone();
    const word = words.indexOf(guess);
    const line = lineFor(guess);
    offer(word, line.outcome);
    const plan = () => {
      const outcome = word >= 0 && word === leader.word ? leader : line.outcome;
      const optimal = isProven() && outcome.cost === leader.cost && kernel.isLegal(word) === 1;
      return puzzle.planOf(guess, outcome, line.proven || optimal);
    };
    return watch.run(effort, start, kernel.workDone(), plan, () => {
      for (const width of WIDTHS) {
        if (plan().proven || !isWorthwhile(width, puzzle, line.outcome)) continue;
        line.refine(width, (done, improved) => {
          offer(word, line.outcome);
          watch.advance(shareDone(width, done), improved);
        });
      }
    });
  }

  function shortlist(count: number): string[] {
    watch.assertIdle();
    return count >= 1 ? ranking(puzzle, Math.min(count, words.length), Infinity).map(wordAt) : [];
  }

  return { best, value, shortlist };
}
