/** Which of the stored results tell of one game, and which totals hold which. */
import type { Day } from "../days.ts";
import { byText } from "../records/summary.ts";
import type { Result, Totals } from "./result.ts";

/** One game: all that is known of it, under the id of the result that says most. */
export interface CountedResult extends Result {
  /** The stored results that tell of it. */
  sources: Result[];
}

const detailOf = ({ secret, guesses, marks }: Result) => (secret ? 3 : guesses ? 2 : marks ? 1 : 0);

/** The one that says most comes first; then the one kept last. */
function byDetail(a: Result, b: Result): number {
  return detailOf(b) - detailOf(a) || byText(b.keptAt ?? "", a.keptAt ?? "") || byText(a.id, b.id);
}

/** Hard mode is left out: a result is often posted again without its star. */
export function isSameKind({ rules: a }: Result, { rules: b }: Result): boolean {
  return a.rule === b.rule && a.length === b.length && a.language?.code === b.language?.code;
}

/** Whether nothing but their days can tell two results apart. What one does not say cannot differ. */
export function agrees(a: Result, b: Result): boolean {
  const fields = ["number", "won", "turns", "marks", "guesses", "secret"] as const;
  const isSame = (field: (typeof fields)[number]) =>
    a[field] === undefined || b[field] === undefined || `${a[field]}` === `${b[field]}`;
  return isSameKind(a, b) && fields.every(isSame);
}

/** A result with a guessed day comes last, since it joins its guesses on whichever day they are. */
function byTrust(a: Result, b: Result): number {
  return (
    Number(!!a.dayGuessed) - Number(!!b.dayGuessed) ||
    (a.disputed ?? 0) - (b.disputed ?? 0) ||
    (a.dayGuessed ? byText(a.day, b.day) : 0) ||
    byDetail(a, b)
  );
}

function joined(sources: Result[]): CountedResult {
  const [first] = sources as [Result];
  const [fullest] = sources.toSorted(byDetail) as [Result];
  const { dayGuessed: _dayGuessed, disputed: _disputed, ...known } = fullest;
  const number = sources.find((one) => one.number !== undefined)?.number;
  return {
    ...known,
    day: first.day,
    rules: { ...known.rules, hard: sources.some(({ rules }) => rules.hard) },
    ...(number !== undefined && { number }),
    ...(first.dayGuessed && { dayGuessed: true }),
    ...(sources.some(({ archive }) => archive) && { archive: true }),
    sources,
  };
}

/**
 * Each game once, oldest first. Neither order nor repetition changes the result. A puzzle is played
 * once, so a result that disagrees with its puzzle's game is no game until that one is forgotten.
 */
export function countedResults(results: readonly Result[]): CountedResult[] {
  const byDay = new Map<Day, Result[][]>();
  const byGuesses = new Map<string, Result[][]>();
  for (const result of results.toSorted(byTrust)) {
    const { day, number, guesses, dayGuessed } = result;
    const games = byDay.get(day) ?? [];
    const twins = (guesses && byGuesses.get(guesses.join())) ?? [];
    const puzzle = games.find((game) => number !== undefined && game.some(isNumbered));
    const candidates = puzzle ? [puzzle] : dayGuessed ? [...twins, ...games] : games;
    const game = candidates.find((sources) => sources.every((other) => agrees(result, other)));
    if (puzzle && !game) continue;
    const sources = game ?? [];
    sources.push(result);
    if (!game) byDay.set(day, [...games, sources]);
    if (guesses) byGuesses.set(guesses.join(), [...twins, sources]);
  }
  return [...byDay]
    .sort(([a], [b]) => byText(a, b))
    .flatMap(([, games]) => games.reverse().map(joined));
}

const isNumbered = ({ number }: Result) => number !== undefined;

const countsOf = ({ played, won, spread }: Totals) => [played - won, won, ...spread];

/** Totals only grow, so they cannot have counted the games of others that have more of anything. */
export function holdsTotals(larger: Totals, smaller: Totals): boolean {
  const counts = countsOf(larger);
  return countsOf(smaller).every((count, i) => count <= (counts[i] ?? 0));
}

/** The last totals of each browser or account that counted games, oldest first. */
function lastOfEach(totals: readonly Totals[]): Totals[] {
  const inOrder = totals.toSorted(
    (a, b) =>
      byText(a.day, b.day) ||
      b.played - a.played ||
      Number(!!a.undated) - Number(!!b.undated) ||
      b.streak.best - a.streak.best ||
      byText(a.id, b.id),
  );
  let last: Totals[] = [];
  for (const next of inOrder) {
    const mayBeAmong = (other: Totals) =>
      holdsTotals(other, next) &&
      (next.undated || next.day === other.day || next.played === other.played);
    if (last.some(mayBeAmong)) continue;
    const outgrown = last.findLast((other) => holdsTotals(next, other));
    last = [...last.filter((other) => other !== outgrown), next];
  }
  return last;
}

function added(earlier: Totals, later: Totals): Totals {
  return {
    ...later,
    played: earlier.played + later.played,
    won: earlier.won + later.won,
    spread: later.spread.map((wins, i) => wins + (earlier.spread[i] ?? 0)),
    streak: { ...later.streak, best: Math.max(earlier.streak.best, later.streak.best) },
  };
}

/** All the games that these totals count, with the day and the current streak of the latest. */
export function countedTotals(totals: readonly Totals[]): Totals | undefined {
  return totals.length > 0 ? lastOfEach(totals).reduce(added) : undefined;
}
