import { EXACT, Line } from "./line.ts";
import { OPENERS } from "./openers.ts";
import { loadPuzzle, type Outcome } from "./puzzle.ts";
import type { Effort, Plan, Position, Solver } from "./types.ts";
import { Watch } from "./watch.ts";

/** With fewer candidates, the search finds a better opener than a stored one in no time. */
const MIN_FOR_OPENERS = 500;

/** A search at each of these widths in turn gives a better plan than the last, and then a proof. */
function widthsFor(candidates: number): number[] {
  const narrow = [3, 12, 48, 192].filter((width) => width * 16 <= candidates);
  return [...narrow, EXACT];
}

export function createSolver(position: Position): Solver {
  const watch = new Watch();
  const puzzle = loadPuzzle(position, watch.poll);
  const { kernel, words } = puzzle;
  const size = position.candidates.length;
  const widths = widthsFor(size);
  const lines = new Map<string, Line>();
  const rankings = new Map<number, number[]>();
  /** The best legal guess so far. */
  let leader = { word: -1, cost: Infinity, worst: 0 };
  /** How far `best` has got: the widths finished, and the guesses tried at the next. */
  const reached = { started: false, pass: 0, tried: 0, ties: false };

  const wordAt = (word: number) => words[word] ?? "";
  const isProven = () => reached.pass === widths.length;
  const share = (pass: number, done: number) =>
    widths[pass] === EXACT ? 0.1 + 0.9 * done : (0.1 * (pass + done)) / (widths.length - 1);

  function offer(word: number, { cost, worst }: Outcome): boolean {
    const better = cost < leader.cost || (cost === leader.cost && word < leader.word);
    if (word >= 0 && better) leader = { word, cost, worst };
    return better;
  }

  function lineFor(guess: string): Line {
    const line = lines.get(guess) ?? new Line(puzzle, guess);
    lines.set(guess, line);
    return line;
  }

  function ranking(width: number, limit: number): number[] {
    const ranked = Array.from({ length: kernel.rank(width, limit) }, (_, i) => kernel.rankedAt(i));
    if (width === EXACT || position.rows.length > 0 || size < MIN_FOR_OPENERS) return ranked;
    const stored = OPENERS[position.rule][wordAt(0).length]?.split(" ") ?? [];
    const openers = stored.map((word) => words.indexOf(word)).filter((word) => word >= 0);
    return [...new Set([...openers, ...ranked])].slice(0, width);
  }

  function search(pass: number, width: number): void {
    kernel.prepare(width === EXACT);
    const first = leader.word;
    const line = lineFor(wordAt(first));
    line.refine(width, () => watch.advance(0, offer(first, line.outcome)));
    const ranked = rankings.get(width) ?? ranking(width, leader.cost);
    rankings.set(width, ranked);
    for (const word of ranked.slice(reached.tried)) {
      const cost = word === first ? Infinity : kernel.attempt(word, width, leader.cost);
      const improved = cost < leader.cost && offer(word, { cost, worst: kernel.lastWorst() });
      // The likeliest guesses come first and take longest to refute.
      watch.advance(share(pass, Math.sqrt(++reached.tried / ranked.length)), improved);
    }
  }

  function best(effort: Effort = {}): Plan {
    const start = kernel.workDone();
    if (!reached.started) {
      const [word = 0] = ranking(1, Infinity);
      offer(word, lineFor(wordAt(word)).outcome);
      reached.started = true;
    }
    const plan = () => puzzle.planOf(wordAt(leader.word), leader, isProven());
    return watch.run(effort, start, plan, () => {
      for (const width of widths.slice(reached.pass)) {
        search(reached.pass, width);
        reached.pass++;
        reached.tried = 0;
      }
      if (reached.ties) return;
      const word = kernel.firstTie(leader.word, leader.cost);
      offer(word, { cost: leader.cost, worst: kernel.lastWorst() });
      reached.ties = true;
    });
  }

  function value(guess: string, effort: Effort = {}): Plan {
    const start = kernel.workDone();
    const word = words.indexOf(guess);
    const line = lineFor(guess);
    const plan = () => {
      const outcome = word >= 0 && word === leader.word ? leader : line.outcome;
      const optimal = word >= 0 && isProven() && outcome.cost === leader.cost;
      return puzzle.planOf(guess, outcome, line.proven || optimal);
    };
    offer(word, line.outcome);
    return watch.run(effort, start, plan, () => {
      for (const [pass, width] of widths.entries()) {
        if (plan().proven) return;
        line.refine(width, (done, improved) => {
          offer(word, line.outcome);
          watch.advance(share(pass, done), improved);
        });
      }
    });
  }

  return {
    best,
    value,
    shortlist: (count) => (count < 1 ? [] : ranking(count, Infinity).map(wordAt)),
  };
}
