// Follows the coach's advice through a year of real mornings and Wordie's own lists, and reviews
// its own games and real ones. --full reviews every one of them, where a sample is usual, and adds
// stale and missing past answers.
// Usage: tsx --conditions=wordie-source checks/coach.ts DATA [--full]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Row, type Shelf, score } from "@wordie/core";
import {
  listsForLength,
  readPlayedGame,
  readPuzzle,
  review,
  solve,
  withAllWords,
} from "@wordie/core/coach";
import * as words from "@wordie/words";
import { fitModel } from "../../packages/core/src/coach/odds/model.ts";
import { loadTiers } from "../../packages/core/src/coach/odds/wordle.ts";
import { readDatedAnswers } from "./dated-answers.ts";
import { follow } from "./follow.ts";
import { readWords } from "./solver-cases.ts";

const YEAR = 365;
const HALF_YEAR = 183;
const LATER = "2026-12-06";
const TURNS = 6;
const WORDIE_TURNS = 5;

const { values, positionals } = parseArgs({
  options: { full: { type: "boolean" } },
  allowPositionals: true,
});
const [data] = positionals;
if (!data) {
  console.error("Usage: checks/coach.ts DATA [--full], where DATA holds dated-answers.tsv.");
  process.exit(2);
}

function demand(holds: boolean, what: string): void {
  if (holds) return;
  console.error(`FAILED ${what}`);
  process.exitCode = 1;
}

const days = readDatedAnswers(join(data, "dated-answers.tsv"));
const answers = days.map(({ word }) => word);
const tiers = await loadTiers(words);

/** The opening has no search to wait for, and the optimum is not what a person is told to play. */
const solving = { adviceOnly: true };

/** The past answers as they were known after `count` days, with their days or as a page lists them. */
function shelfAfter(count: number, isDated: boolean): Shelf {
  const known = days.slice(0, count);
  const dated = isDated ? Object.fromEntries(known.map(({ day, word }) => [day, word])) : {};
  return {
    ...words,
    loadPast: async () => [...new Set(answers.slice(0, count))].sort(),
    loadPastDays: async () => ({ through: known.at(-1)?.day, days: dated }),
  };
}

/** Plays each morning on odds fitted once a month to earlier days, with the past answers `lag` days behind. */
async function replay(name: string, lag: number) {
  const games = [];
  let model: ReturnType<typeof fitModel> | undefined;
  for (let at = days.length - YEAR; at < days.length; at++) {
    const { day, word: secret } = days[at] as (typeof days)[number];
    const known = Math.max(0, at - lag);
    // The fit is shipped, so a player with no list has it too. One with an old list has an old fit.
    if (!model || day.endsWith("-01")) model = fitModel(answers.slice(0, known || at), tiers);
    const morning = { odds: "wordle", today: day, model } as const;
    const lists = await listsForLength(5, shelfAfter(known, false), morning);
    const rows: Row[] = [];
    while (rows.length < TURNS && rows.at(-1)?.guess !== secret) {
      const puzzles = [{ ...readPuzzle(""), rows }];
      const usual = solve(puzzles, lists, solving);
      // Told on the last turn that the likeliest word is withheld, a player asks to see it.
      const asks = rows.length + 1 === TURNS && usual.boards[0]?.withheldLeads;
      if (asks) console.log(`${day}: asked for the withheld word on the last turn`);
      const { recommendation } = asks ? solve(puzzles, withAllWords(lists), solving) : usual;
      const guess = recommendation?.advice.guess as string;
      rows.push({ guess, marks: score(guess, secret) });
    }
    games.push({ at, day, secret, model, guesses: rows.map(({ guess }) => guess) });
  }
  const turns = games.map(({ guesses, secret }) => guesses.indexOf(secret) + 1 || TURNS + 1);
  const lost = games.flatMap(({ guesses, secret }) => (guesses.includes(secret) ? [] : secret));
  const spread = Array.from({ length: TURNS }, (_, i) => turns.filter((n) => n === i + 1).length);
  const mean = meanOf(turns);
  const losses = lost.length > 0 ? `lost ${lost.join(" ")}, counted as 7` : "none lost";
  console.log(`${name}: mean ${mean.toFixed(3)}, ${losses}, by turn ${spread.join(" ")}`);
  return { mean, lost, games };
}

const meanOf = (figures: number[]) => figures.reduce((sum, n) => sum + n, 0) / figures.length;

const { mean, lost, games: own } = await replay("The last 365 days", 0);
demand(lost.length === 0 && mean <= 3.14, "the replay must lose none and average at most 3.14");

/** Reviews the coach's own games: on the morning itself, or once all the answers are past. */
async function reviewOwn(when: "that day" | "later", isDated: boolean): Promise<number> {
  const isRepeat = ({ at, secret }: (typeof own)[number]) => answers.indexOf(secret) < at;
  // Repeats are the hard days. They would skew the one figure that is held to an average.
  const hasRepeats = isDated || when === "that day";
  const chosen = own.filter(
    (game, i) => values.full || i % 5 === 0 || (hasRepeats && isRepeat(game)),
  );
  const grades: number[] = [];
  for (const { at, day, secret, model, guesses } of chosen) {
    const isLater = when === "later";
    const shelf = shelfAfter(isLater ? days.length : at, isDated);
    const morning = isLater ? { today: LATER, day: isDated ? day : undefined } : { today: day };
    const lists = await listsForLength(5, shelf, { odds: "wordle", secret, model, ...morning });
    const game = readPlayedGame(guesses.join(" "), { word: secret });
    grades.push(review(game, lists, { anyWord: false }).grade ?? 100);
  }
  const [average, lowest] = [meanOf(grades), Math.min(...grades)];
  const name = `${grades.length} of its own games, ${when}, ${isDated ? "with" : "without"} dates`;
  console.log(`${name}: mean grade ${average.toFixed(1)}, lowest ${lowest}`);
  return average;
}

demand((await reviewOwn("that day", false)) === 100, "its own advice must get 100 that day");
demand((await reviewOwn("later", true)) === 100, "its own advice must get 100 later, with dates");
demand((await reviewOwn("later", false)) >= 97, "its own advice must average 97 without dates");
if (values.full) {
  demand((await reviewOwn("that day", true)) === 100, "dates must not cost its advice that day");
  await replay("With past answers six months old", HALF_YEAR);
  await replay("With no past answers", Infinity);
}

/** Plays every secret of one of Wordie's own lists on its hints, in Wordie's five turns. */
function followHints(name: string, answers: readonly string[], familiar: readonly string[]): void {
  const puzzle = readPuzzle("", { turns: WORDIE_TURNS });
  const { lost, summary } = follow(answers, WORDIE_TURNS, (secrets, rows) => {
    const lists = { answers: secrets, familiar, guesses: [] };
    return solve([{ ...puzzle, rows }], lists, solving).recommendation?.advice.guess as string;
  });
  console.log(`Hints on ${name}: ${summary}`);
  demand(lost.length === 0, `the hints lose ${lost.join(" ")}`);
}

const past = readWords(join(data, "past-answers.txt"));
const shelf = { ...words, loadPast: async () => past };
const familiar = new Set([...(await words.loadCommon(5)), ...past]);

const [builtIn, both] = [await listsForLength(5, words), await listsForLength(5, shelf)];
const known = both.familiar ?? [];
followHints("the built-in list", builtIn.answers, builtIn.familiar ?? []);
followHints(
  "the past answers",
  both.answers.filter((word) => past.includes(word)),
  known,
);
followHints("both", both.answers, known);

async function reviewed(guesses: string[], secret: string, odds: "even" | "wordle") {
  const lists = await listsForLength(5, shelf, { odds, today: LATER, secret });
  const game = readPlayedGame(guesses.join(" "), { word: secret });
  return review(game, lists, { anyWord: false });
}

const lines = readFileSync(join(data, "played-games.tsv"), "utf8").trim().split("\n");
const games = lines.filter((_, i) => values.full || i % 12 === 0);
for (const odds of values.full ? (["wordle", "even"] as const) : (["wordle"] as const)) {
  const [grades, advice]: [number[], string[]] = [[], []];
  for (const line of games) {
    const [secret = "", rows = ""] = line.split("\t");
    const guesses = rows.match(/\b[a-z]+(?=:)/g) ?? [];
    const whole = guesses.length < TURNS ? [...guesses, secret] : guesses;
    const { grade, turns } = await reviewed(whole, secret, odds);
    if (grade !== null) grades.push(grade);
    advice.push(...turns.filter(({ counts }) => counts).map((turn) => turn.advice));
  }
  const share = advice.filter((word) => familiar.has(word)).length / advice.length;
  grades.sort((a, b) => a - b);
  const [low = 0, median, high = 0] = [0.1, 0.5, 0.9].map(
    (at) => grades[Math.floor(at * grades.length)],
  );
  const wasteful = await reviewed("crane fuzzy mamma queue jiffy dough".split(" "), "dough", odds);
  console.log(
    `${games.length} played games, ${odds} odds: ${(100 * share).toFixed(1)}% of advice is familiar;`,
    `grades ${low}, ${median} and ${high} at the 10th, 50th and 90th percentile;`,
    `a game of wasted turns gets ${wasteful.grade}`,
  );
  demand(share >= 0.95, "at least 95% of advice must be familiar");
  demand(high - low >= 30, "grades must span 30 points");
  demand((wasteful.grade ?? 100) < 25, "a game of wasted turns must get under 25");
}
