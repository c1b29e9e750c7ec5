/** How long the coach may think. It has an answer however little that is. */
export interface Budget {
  /** `Infinity` to think until the answer is proven. */
  milliseconds: number;
  /** Polled while thinking; true ends the search with the best found so far. */
  cancelled?: () => boolean;
  /** `Date.now` unless given. */
  clock?: () => number;
}

export interface Timer {
  /** A test for stopping, true once this share of the time now left has passed. */
  share(fraction: number): () => boolean;
}

export function startTimer({ milliseconds, cancelled, clock = Date.now }: Budget): Timer {
  const end = clock() + milliseconds;
  return {
    share(fraction) {
      const now = clock();
      const deadline = now + (end - now) * fraction;
      return () => clock() >= deadline || cancelled?.() === true;
    },
  };
}
