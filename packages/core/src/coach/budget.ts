/** How long the coach may think. It has an answer however little that is. */
export interface Budget {
  /** `Infinity` to think until the answer is proven. */
  milliseconds: number;
  /** Polled while thinking; true ends the search with the best found so far. */
  cancelled?: () => boolean;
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
export function deadlineOf({ milliseconds, cancelled, clock = Date.now }: Budget): () => boolean {
  const end = clock() + milliseconds;
  return () => clock() >= end || cancelled?.() === true;
}

export function effortWithin(budget: Budget): Effort {
  const depth = Math.max(1, budget.milliseconds / USUAL_MILLISECONDS);
  return { depth, halted: deadlineOf(budget) };
}

/** The usual work, however long this device takes over it. */
export function usualEffort(cancelled = () => false): Effort {
  return { depth: 1, halted: cancelled };
}

/** For the solver's `stop`. A unit of work takes about a nanosecond. */
export function stopAfter(work: number, { depth, halted }: Effort): (done: number) => boolean {
  return (done) => done >= work * depth || halted();
}
