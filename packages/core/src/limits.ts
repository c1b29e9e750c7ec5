export interface Range {
  min: number;
  max: number;
}

/** The ranges of the options, inclusive. */
export const LIMITS = {
  length: { min: 4, max: 11 },
  hangmanLength: { min: 2, max: 30 },
  turns: { min: 1, max: 20 },
  guesses: { min: 1, max: 26 },
  boards: [1, 2, 4, 8],
  seedLength: 1000,
  clueLength: 140,
  recordsBytes: 100 * 1024 * 1024,
} as const;

export function isWithin(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}
