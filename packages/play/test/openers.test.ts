import { score } from "@wordie/core";
import {
  listsForLength,
  readPlayedGame,
  readPuzzle,
  review,
  searchSpaceFor,
  solve,
} from "@wordie/core/coach";
import { english as t } from "@wordie/messages";
import { loadCommon, loadList } from "@wordie/words";
import { expect, onTestFinished, test, vi } from "vitest";
import { coachTasks } from "../src/coach/tasks.ts";
import {
  coachOpener,
  compareOpener,
  describeAdvised,
  describeComparison,
  describeStrategy,
  describeWork,
  rankGuesses,
  valueOpening,
} from "../src/openers/index.ts";
import { WorkerPool } from "../src/workers/pool.ts";
import { startWorker } from "./worker.ts";

const COMMON = await loadCommon(5);
const SHORT = { answers: COMMON.slice(0, 60), guesses: COMMON };
const space = searchSpaceFor(readPuzzle(""), SHORT);

function workersOf(threads: number, onTask = (_task) => {}) {
  function search(position, task) {
    onTask(task);
    return coachTasks.search(position, task);
  }
  const pool = new WorkerPool(() => startWorker({ search }));
  return { pool, threads, signal: new AbortController().signal };
}

test.each([
  ["even", {}],
  ["wordle", { hard: true }],
] as const)("a ranking, solve and a review name one opener: %s odds, %j", async (odds, rules) => {
  const lists = await listsForLength(5, { loadList, loadCommon }, { odds });
  const puzzle = readPuzzle("", rules);
  const opener = await coachOpener(puzzle, lists, workersOf(1));
  expect(solve(puzzle, lists, { milliseconds: 0 }).advice).toBe(opener);
  const [turn] = review(readPlayedGame("perky", rules), lists, { milliseconds: 0 }).turns;
  expect(turn.advice).toBe(opener);
});

test("the library's tree wins each word in the guesses that its figures count", () => {
  const { tree, total, spread } = solve(readPuzzle(""), SHORT, {
    milliseconds: Infinity,
    tree: true,
  });
  const taken = ({ guess, next }, secret) =>
    guess === secret ? 1 : 1 + taken(next[score(guess, secret)], secret);
  const counts = SHORT.answers.map((secret) => taken(tree, secret));
  expect(counts.reduce((sum, count) => sum + count)).toBe(total);
  expect(counts.filter((count) => count === 2)).toHaveLength(spread[2]);
});

test("the time left follows the pace of the proof", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const estimates = [];
  await rankGuesses(space, {
    ...workersOf(1, (task) => {
      now += 100 * (task.tries?.length ?? 0);
    }),
    top: 1,
    onProgress(ranking) {
      const left = ranking.proof?.millisecondsLeft;
      if (left) estimates.push({ end: now + left, said: describeWork(t, ranking) });
    },
  });
  expect(estimates.length).toBeGreaterThan(10);
  for (const { end } of estimates) expect(end).toBeCloseTo(now, -3);
  expect(estimates[0].said).toMatch(/^Checked \d+ of 2,\d+ guesses, about 3 minutes left/);
});

test("a place is exact only among exact figures, and the coach's opener is given its cost", async () => {
  const ranking = await rankGuesses(space, { ...workersOf(2), top: 30 });
  const { leaders } = ranking;
  const [best, last] = [leaders[0], leaders.at(-1)];
  const valued = await valueOpening(space, [last.guess], workersOf(1));
  expect(compareOpener(valued, ranking, space).place).toEqual({ number: 30, estimated: false });
  const early = { leaders: leaders.with(0, { ...best, proven: false }), proven: false };
  expect(compareOpener(valued, early, space).place).toEqual({ number: 30, estimated: true });
  const behind = ((last.total - best.total) / SHORT.answers.length).toFixed(4);
  expect(describeAdvised(t, last.guess, leaders, space)).toContain(`takes ${behind} more`);
  expect(describeAdvised(t, best.guess, leaders, space)).toContain(
    `${best.guess.toUpperCase()} too`,
  );
});

test("an opener that loses a few more games is still given its cost in guesses", () => {
  const behind = { guesses: 0.2, chance: 0.001 };
  expect(describeComparison(t, { best: { guess: "salet" }, behind, place: undefined })).toEqual([
    "It takes 0.2000 more guesses a game than SALET.",
    "It loses under 1% of games that SALET would win.",
  ]);
});

test("a plan kept to familiar words is not called perfect", async () => {
  const familiar = searchSpaceFor(readPuzzle(""), SHORT, SHORT.answers);
  const { strategy } = await valueOpening(familiar, ["crane"], workersOf(1));
  expect(describeStrategy(t, strategy, familiar)).toMatch(/^With the best play in familiar words /);
});

test("a poor opener does not overtake a leader whose rough plan loses a word", () => {
  const leaders = [{ guess: "crane", wins: 59, total: 150, expected: 150 / 59, proven: false }];
  const strategy = { guess: "fuzzy", wins: 60, total: 210, expected: 3.5, proven: true };
  const valued = { strategy, estimate: { place: 2000, of: 2290 } };
  expect(compareOpener(valued, { leaders }, space)).toMatchObject({
    best: { guess: "crane" },
    place: { number: 2000, estimated: true },
  });
});
