/** Games played elsewhere, as records. */
import { addDays, type Day, FIRST_WORDLE } from "../days.ts";
import { hash } from "../hash.ts";
import { type ExtraOf, writeExtra } from "../records/extra.ts";
import { byText } from "../records/summary.ts";
import { guessesOf, type PlayedGame } from "../rules/game.ts";
import { score } from "../rules/score.ts";
import type { WordRules } from "../rules/word-game.ts";

export type Result = ExtraOf<"result">;
export type Totals = ExtraOf<"totals">;
export type ImportRecord = ExtraOf<"import">;
type Content<Record> = Omit<Record, "version" | "id" | "kind">;

/** A first revision is named by all that it says, so one import on two devices makes one record. */
function named<Record extends Result | Totals>(record: Omit<Record, "version" | "id">): Record {
  const blank = { ...record, version: 2, id: `${record.kind}-0` } as Record;
  return { ...blank, id: `${record.kind}-${hash(writeExtra(blank)).toString(36)}` };
}

export function resultOf(content: Content<Result>): Result {
  const { rules, guesses, secret } = content;
  const marks = secret && guesses?.map((guess) => score(guess, secret, rules.rule));
  return named<Result>({ ...content, ...(marks && { marks }), kind: "result" });
}

export function totalsOf(content: Content<Totals>): Totals {
  return named<Totals>({ ...content, kind: "totals" });
}

export function dayOfWordle(number: number): Day {
  return addDays(FIRST_WORDLE, number);
}

/** The rules of the Times' game. */
export function wordleRules(hard: boolean): WordRules {
  const usual = { game: "wordie", rule: "wordle", length: 5, turns: 6, boards: 1 } as const;
  return { ...usual, hard, strict: false, evil: false };
}

/** A reviewed game as a result, or why it cannot be one. */
export function resultOfGame(
  game: PlayedGame,
  when: Pick<Result, "day" | "number" | "dayGuessed">,
  now: Date,
): Result | "unfinished" | "boards" {
  const { rules, secrets } = game;
  const [secret] = secrets;
  if (!("boards" in rules) || secret === undefined || secrets.length > 1) return "boards";
  const guesses = guessesOf(game).map(({ guess }) => guess);
  const [won, turns] = [guesses.includes(secret), guesses.length];
  if (!won && turns !== rules.turns) return "unfinished";
  return resultOf({ ...when, rules, won, turns, guesses, secret, keptAt: now.toISOString() });
}

/** A result as the coach takes it, if its letters and its answer are known. */
export function gameOfResult({ rules, guesses, secret }: Result): PlayedGame | undefined {
  if (!guesses || !secret) return undefined;
  return { rules, secrets: [secret], moves: guesses.map((guess) => ({ guess })) };
}

// Which of the stored results tell of one game, and which totals hold which.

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
