import { type Row, score } from "@wordie/core";

/** Plays every secret on the guesses that `next` gives, asking once for each position. */
export function follow(
  all: readonly string[],
  turns: number,
  next: (secrets: readonly string[], rows: Row[]) => string,
) {
  const lost: string[] = [];
  let total = 0;
  function play(secrets: readonly string[], rows: Row[]): string {
    const guess = next(secrets, rows);
    const groups = new Map<string, string[]>();
    for (const secret of secrets) {
      const marks = score(guess, secret);
      if (secret === guess) total += rows.length + 1;
      else if (rows.length + 1 === turns) lost.push(secret);
      else groups.set(marks, [...(groups.get(marks) ?? []), secret]);
    }
    for (const [marks, group] of groups) play(group, [...rows, { guess, marks }]);
    return guess;
  }
  const opener = play(all, []);
  const won = all.length - lost.length;
  const summary = `${won} of ${all.length} won from ${opener}, mean ${(total / won).toFixed(3)}`;
  return { lost, summary };
}
