import type { Position } from "./types.ts";

const MAX_WEIGHT = 0xffff;
/** Keeps costs exact. */
const MAX_SUM = 2_000_000;

type Weighed = Pick<Position, "candidates" | "weights">;

/** The order that the kernel's bounds rely on. Words of one weight keep theirs. */
export function heaviestFirst({ candidates, weights }: Weighed): Weighed {
  if (!weights) return { candidates };
  const isWeight = (weight: number) =>
    Number.isInteger(weight) && weight > 0 && weight <= MAX_WEIGHT;
  const sum = weights.reduce((total, weight) => total + weight, 0);
  if (weights.length !== candidates.length || !weights.every(isWeight) || sum > MAX_SUM) {
    throw new RangeError(
      `Each candidate needs a whole weight from 1 to ${MAX_WEIGHT}, and ${MAX_SUM} at most in all.`,
    );
  }
  const pairs = candidates.map((word, i) => ({ word, weight: weights[i] as number }));
  pairs.sort((a, b) => b.weight - a.weight);
  return { candidates: pairs.map(({ word }) => word), weights: pairs.map(({ weight }) => weight) };
}
