/** One line of a table. With a limit, it also says whether the figure is within it. */
export function report(name: string, value: number, unit: string, limit?: number): void {
  const figure = value.toFixed(unit === "x" ? 2 : 0).padStart(7);
  const verdict =
    limit === undefined ? "" : `target ${limit}: ${value <= limit ? "met" : "MISSED"}`;
  console.log(`${name.padEnd(60)}${figure} ${unit.padEnd(4)}${verdict}`.trimEnd());
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}
