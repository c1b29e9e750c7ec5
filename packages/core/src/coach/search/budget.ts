/** How long the coach may think. It has an answer however little that is. */
export interface Budget {
  /**
   * `Infinity` to think until the answer is proven. Without it the coach does its usual work, however
   * long that takes, and so gives the same answer on every device.
   */
  milliseconds?: number | undefined;
  /** Polled while thinking; true ends the search with the best found so far. */
  cancelled?: (() => boolean) | undefined;
  /** `Date.now` unless given. */
  clock?: () => number;
}

/** Advice and grades are budgeted by work, which every device counts alike. */
export interface Effort {
  /** How many times the usual work to do. */
  depth: number;
  /** True ends the work early, and the result may then differ from one device to the next. */
  halted(): boolean;
}

/** The usual work fits in this time on a slow phone, so only a longer time buys more. */
const USUAL_MILLISECONDS = 2000;

/** A test that is true once the time has passed. */
export function deadlineOf(budget: Budget): () => boolean {
  const { milliseconds = Infinity, cancelled, clock = Date.now } = budget;
  const end = clock() + milliseconds;
  return () => clock() >= end || cancelled?.() === true;
}

export function effortWithin(budget: Budget): Effort {
  const depth = Math.max(1, (budget.milliseconds ?? 0) / USUAL_MILLISECONDS);
  return { depth, halted: deadlineOf(budget) };
}

/** For the solver's `stop`. A unit of work takes about a nanosecond. */
export function stopAfter(work: number, { depth, halted }: Effort): (done: number) => boolean {
  return (done) => done >= work * depth || halted();
}
