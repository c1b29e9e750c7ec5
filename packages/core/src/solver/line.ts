import type { Outcome, Puzzle } from "./puzzle.ts";

/** The width of a search that tries every guess, and so proves its result. */
export const EXACT = 0;

/** The best strategy known after one next guess. Its groups are improved one at a time. */
export class Line {
  readonly guess: string;
  readonly #puzzle: Puzzle;
  readonly #settled: Outcome;
  readonly #groups: (Outcome & { searched: number })[] = [];

  /** Starts from a quick strategy for each group. */
  constructor(puzzle: Puzzle, guess: string) {
    const { kernel } = puzzle;
    this.guess = guess;
    this.#puzzle = puzzle;
    const count = kernel.split(puzzle.numberOf(guess));
    this.#settled = { cost: kernel.settledCost(), worst: kernel.settledWorst() };
    for (let group = 0; group < count; group++) {
      const cost = kernel.sketchGroup(group);
      this.#groups.push({ cost, worst: kernel.lastWorst(), searched: 0 });
    }
  }

  get outcome(): Outcome {
    let { cost, worst } = this.#settled;
    for (const group of this.#groups) {
      cost += group.cost;
      worst = Math.max(worst, 1 + group.worst);
    }
    return { cost, worst };
  }

  get proven(): boolean {
    return this.#groups.every((group) => group.searched === Infinity);
  }

  /** Searches each group not yet searched so widely, and tells `step` the share that is done. */
  refine(width: number, step: (done: number, improved: boolean) => void): void {
    const { kernel } = this.#puzzle;
    const breadth = width === EXACT ? Infinity : width;
    const pending = [...this.#groups.entries()].filter(([, group]) => group.searched < breadth);
    if (pending.length === 0) return;
    // Saving a lost word matters most. After that, large groups have the most to gain, but a
    // proof of one can take so long that the small ones had better not wait for it.
    const loses = ({ cost }: Outcome) => Number(cost >= kernel.lossCost());
    if (width === EXACT) pending.reverse();
    else pending.sort(([, a], [, b]) => loses(b) - loses(a));
    const sum = (groups: Outcome[]) => groups.reduce((all, { cost }) => all + weight(cost), 0);
    const weight = (cost: number) => (cost % kernel.lossCost()) ** 2;
    const all = sum(pending.map(([, group]) => group));
    let done = 0;

    kernel.split(this.#puzzle.numberOf(this.guess));
    for (const [index, group] of pending) {
      done += weight(group.cost);
      const cost = kernel.solveGroup(index, width, group.cost);
      const improved = cost < group.cost;
      if (improved) Object.assign(group, { cost, worst: kernel.lastWorst() });
      group.searched = breadth;
      step(done / all, improved);
    }
  }
}
