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

/** Takes turns between the tasks, so that a busy moment slows them all alike. */
export async function inTurns<Result>(
  runs: number,
  tasks: readonly (() => Result | Promise<Result>)[],
): Promise<Result[][]> {
  const results = tasks.map((): Result[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, task] of tasks.entries()) results[i]?.push(await task());
  }
  return results;
}

export async function medians(runs: number, tasks: readonly (() => Promise<number>)[]) {
  return (await inTurns(runs, tasks)).map((times) => percentile(times, 0.5));
}
