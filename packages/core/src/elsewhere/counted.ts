import type { Day } from "../days.ts";
import { byText } from "../records/summary.ts";
import type { Result, Totals } from "./result.ts";

const detailOf = ({ secret, guesses, marks }: Result) => (secret ? 3 : guesses ? 2 : marks ? 1 : 0);

/** The one that says most comes first; then the one kept last, which may correct another. */
function byDetail(a: Result, b: Result): number {
  return (
    detailOf(b) - detailOf(a) ||
    byText(b.keptAt ?? "", a.keptAt ?? "") ||
    Number(b.rules.hard) - Number(a.rules.hard) ||
    byText(a.id, b.id)
  );
}

const isWordle = ({ rules }: Result) =>
  rules.rule === "wordle" && rules.length === 5 && !rules.language;

/** Whether two results tell of one game. Only another answer shows that a day had two Wordles. */
export function isSameGame(a: Result, b: Result): boolean {
  if (a.day !== b.day || isWordle(a) !== isWordle(b)) return false;
  return !a.secret || !b.secret || a.secret === b.secret;
}

/** Each game once, oldest first. Neither order nor repetition changes which are chosen. */
export function countedResults(results: readonly Result[]): Result[] {
  const days = new Map<Day, Result[]>();
  for (const result of results.toSorted((a, b) => byText(a.day, b.day) || byDetail(a, b))) {
    const chosen = days.get(result.day) ?? [];
    if (!chosen.some((other) => isSameGame(result, other))) chosen.push(result);
    days.set(result.day, chosen);
  }
  return [...days.values()].flatMap((chosen) => chosen.reverse());
}

/** Totals only grow, so the largest hold the others. Of equal ones, the earliest tells when. */
export function countedTotals(totals: readonly Totals[]): Totals | undefined {
  return totals.toSorted(
    (a, b) =>
      b.played - a.played ||
      byText(a.day, b.day) ||
      b.streak.best - a.streak.best ||
      byText(a.id, b.id),
  )[0];
}
