import { addDays, type Day, FIRST_WORDLE } from "../days.ts";
import { hash } from "../hash.ts";
import { type ExtraOf, writeExtra } from "../records/extra.ts";
import type { PlayedGame } from "../rules/game.ts";
import { guessesOf } from "../rules/game.ts";
import { score } from "../rules/score.ts";
import type { WordRules } from "../rules/words/schema.ts";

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
