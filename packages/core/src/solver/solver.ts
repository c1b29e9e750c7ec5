import {
  loadPosition,
  type Plan,
  type PlanCost,
  type Position,
  type SearchOptions,
  type Solver,
} from "./position.ts";
import { ranking } from "./ranking.ts";
import { SearchMonitor } from "./search-monitor.ts";
import { EXACT, GuessPlan, isWorthwhile, shareDone, WIDTHS } from "./search-passes.ts";

/** Throws a RangeError for a position that breaks the terms of `Position`. */
export function createSolver(position: Position): Solver {
  const monitor = new SearchMonitor();
  const loaded = loadPosition(position, monitor.poll);
  const { kernel, words } = loaded;
  const guessPlans = new Map<string, GuessPlan>();
  /** The best legal guess so far. */
  let leader = { word: -1, cost: Infinity, worst: 0, tally: 0 };
  /** What `best` has still to do: its passes, the guesses untried in the first, and the ties. */
  let passes: number[] | undefined;
  let pass: { ranked: number[]; tried: number } | undefined;
  let tiesBroken = false;

  const wordAt = (word: number) => words[word] ?? "";
  const isProven = () => passes?.length === 0;

  function offer(word: number, outcome: PlanCost): boolean {
    const { cost } = outcome;
    const better = cost < leader.cost || (cost === leader.cost && word < leader.word);
    if (!better || !kernel.isLegal(word)) return false;
    leader = { ...outcome, word };
    return true;
  }

  function guessPlanFor(guess: string): GuessPlan {
    const guessPlan = guessPlans.get(guess) ?? new GuessPlan(loaded, guess);
    guessPlans.set(guess, guessPlan);
    return guessPlan;
  }

  /** Makes the first plan, and returns the passes that might better it. */
  function begin(): number[] {
    // With one turn, or with two words, no guess does better than any of the candidates.
    const obvious = position.turnsLeft === 1 || position.candidates.length <= 2;
    const [word = 0] = obvious ? [] : ranking(loaded, 1, Infinity);
    offer(word, guessPlanFor(wordAt(word)).outcome);
    tiesBroken = obvious;
    return obvious ? [] : [...WIDTHS];
  }

  /** The leader's own plan is improved first, so that its rivals have the most to beat. */
  function search(width: number): void {
    kernel.prepare(width === EXACT);
    const holder = leader.word;
    if (!pass) {
      const guessPlan = guessPlanFor(wordAt(holder));
      guessPlan.refine(width, () => monitor.advance(0, offer(holder, guessPlan.outcome)));
      const ranked = ranking(loaded, width, leader.cost).filter((word) => word !== holder);
      pass = { ranked, tried: 0 };
    }
    for (const word of pass.ranked.slice(pass.tried)) {
      const limit = leader.cost + Number(word < leader.word);
      const cost = kernel.attempt(word, width, limit);
      const improved = cost < limit && offer(word, loaded.outcomeOf(cost));
      // The likeliest guesses come first and take longest to refute.
      monitor.advance(shareDone(width, Math.sqrt(++pass.tried / pass.ranked.length)), improved);
    }
    pass = undefined;
  }

  function best(options: SearchOptions = {}): Plan {
    monitor.assertIdle();
    const start = kernel.workDone();
    passes ??= begin();
    const left = passes;
    const plan = () => loaded.planOf(wordAt(leader.word), leader, isProven());
    return monitor.run(options, start, kernel.workDone(), plan, () => {
      for (const width of [...left]) {
        if (pass || isWorthwhile(width, loaded, leader)) search(width);
        left.shift();
      }
      if (tiesBroken) return;
      const word = kernel.firstTie(leader.word, leader.cost);
      offer(word, loaded.outcomeOf(leader.cost));
      tiesBroken = true;
    });
  }

  function value(guess: string, options: SearchOptions = {}): Plan {
    monitor.assertIdle();
    const start = kernel.workDone();
    const word = words.indexOf(guess);
    const guessPlan = guessPlanFor(guess);
    offer(word, guessPlan.outcome);
    const plan = () => {
      const outcome = word >= 0 && word === leader.word ? leader : guessPlan.outcome;
      const optimal = isProven() && outcome.cost === leader.cost && kernel.isLegal(word) === 1;
      return loaded.planOf(guess, outcome, guessPlan.proven || optimal);
    };
    return monitor.run(options, start, kernel.workDone(), plan, () => {
      for (const width of WIDTHS) {
        if (plan().proven || !isWorthwhile(width, loaded, guessPlan.outcome)) continue;
        // After a row, many guesses are of no use to any group, so they are dropped once for all.
        if (position.rows.length > 0) kernel.prepare(false);
        guessPlan.refine(width, (done, improved) => {
          offer(word, guessPlan.outcome);
          monitor.advance(shareDone(width, done), improved);
        });
      }
    });
  }

  function shortlist(count: number): string[] {
    monitor.assertIdle();
    return count >= 1 ? ranking(loaded, Math.min(count, words.length), Infinity).map(wordAt) : [];
  }

  return { best, value, shortlist };
}
