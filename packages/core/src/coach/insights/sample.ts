/** A mean, and how far from it the truth may lie. */
export interface Sample {
  mean: number;
  /** Two standard errors: chance alone goes further about one time in twenty. */
  margin: number;
}

export const sumOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** It takes at least two values. */
export function sampleOf(values: readonly number[]): Sample {
  const mean = sumOf(values) / values.length;
  const variance = sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, margin: 2 * Math.sqrt(variance / values.length) };
}
