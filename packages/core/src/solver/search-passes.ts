/** The ever wider passes of a search, and the plan that they improve. */
import type { LoadedPosition, PlanCost } from "./position.ts";

/** The width of a search that tries every guess, and so proves its result. */
export const EXACT = 0;

/** Stands in place of a width for the first plan, which searches nothing. */
export const SKETCH = -1;

/** How many guesses each pass tries on a set. Each costs a few times as much as the one before. */
export const WIDTHS = [3, 12, 48, 192, EXACT];

/** A narrow pass is only worth its time where a proof may be long in coming. */
export function isWorthwhile(
  width: number,
  loaded: LoadedPosition,
  known: Pick<PlanCost, "cost">,
): boolean {
  const candidatesPerWidth = loaded.lossesIn(known) > 0 ? 0.5 : 16;
  return width * candidatesPerWidth <= loaded.position.candidates.length;
}

/** Turns the share of one pass that is done into a share of the whole search. */
export function shareDone(width: number, done: number): number {
  if (width === EXACT) return 0.1 + 0.9 * done;
  return (0.1 * (WIDTHS.indexOf(width) + done)) / (WIDTHS.length - 1);
}

/** The best strategy known after one next guess. Its groups are improved one at a time. */
export class GuessPlan {
  readonly guess: string;
  readonly #loaded: LoadedPosition;
  readonly #settled: PlanCost;
  readonly #groups: (PlanCost & { searched: number })[] = [];

  /** Starts from a quick strategy for each group. */
  constructor(loaded: LoadedPosition, guess: string) {
    const { kernel } = loaded;
    this.guess = guess;
    this.#loaded = loaded;
    const count = kernel.split(loaded.numberOf(guess));
    this.#settled = {
      cost: kernel.settledCost(),
      worst: kernel.settledWorst(),
      tally: kernel.settledTally(),
    };
    for (let group = 0; group < count; group++) {
      this.#groups.push({ ...loaded.outcomeOf(kernel.sketchGroup(group)), searched: 0 });
    }
  }

  get outcome(): PlanCost {
    let { cost, worst, tally } = this.#settled;
    for (const group of this.#groups) {
      cost += group.cost;
      tally += group.tally;
      worst = Math.max(worst, 1 + group.worst);
    }
    return { cost, worst, tally };
  }

  get proven(): boolean {
    return this.#groups.every((group) => group.searched === Infinity);
  }

  /** Searches each group not yet searched so widely, and tells `step` the share that is done. */
  refine(width: number, step: (done: number, improved: boolean) => void): void {
    const { kernel, lossesIn } = this.#loaded;
    const breadth = width === EXACT ? Infinity : width;
    const pending = [...this.#groups.entries()].filter(([, group]) => group.searched < breadth);
    if (pending.length === 0) return;
    // Saving a lost word matters most. After that, large groups have the most to gain, but a
    // proof of one can take so long that the small ones had better not wait for it.
    if (width === EXACT) pending.reverse();
    else pending.sort(([, a], [, b]) => lossesIn(b) - lossesIn(a));
    const weight = ({ cost }: PlanCost) => (cost % kernel.lossCost()) ** 2;
    const all = pending.reduce((sum, [, group]) => sum + weight(group), 0);
    let done = 0;

    kernel.split(this.#loaded.numberOf(this.guess));
    for (const [index, group] of pending) {
      done += weight(group);
      const cost = kernel.solveGroup(index, width, group.cost);
      const improved = cost < group.cost;
      if (improved) Object.assign(group, this.#loaded.outcomeOf(cost));
      group.searched = breadth;
      step(done / all, improved);
    }
  }
}
