import fc from "fast-check";
import { expect, test } from "vitest";
import { RankingScheduler } from "../../src/coach/openers/scheduler.ts";
import { createTaskRunner } from "../../src/coach/openers/tasks.ts";
import { buildFullPlan } from "../../src/solver/full-plan.ts";
import { createSolver } from "../../src/solver/solver.ts";
import {
  after,
  legalGuesses,
  positions,
  referenceBest,
  referenceValue,
  weighedPositions,
  weightOf,
  wordsLike,
} from "./reference.ts";

const seed = 20261226;
const anyPosition = fc.oneof(positions(10, 10), weighedPositions(10, 10));
const merit = ({ guess, wins, total, weighed }) => ({ guess, wins, total, ...weighed });

/** Threads that finish in the order that `picks` gives. Stops after `most` results. */
function run(scheduler, position, threads, picks, most = Infinity) {
  const idle = Array.from({ length: threads }, () => createTaskRunner(position));
  const busy = [];
  for (let step = 0; !scheduler.proven && step < most; step++) {
    for (let task = idle[0] && scheduler.next(); task; task = idle[0] && scheduler.next()) {
      busy.push({ task, runner: idle.pop() });
    }
    const [{ task, runner }] = busy.splice(picks[step % picks.length] % busy.length, 1);
    scheduler.take(task, runner(task));
    idle.push(runner);
  }
  return scheduler;
}

test("a ranking is that of brute force on any number of threads, even if broken off", () => {
  const picks = fc.array(fc.nat(), { minLength: 1 });
  const counts = fc.tuple(fc.constantFrom(1, 2, 5, 40), fc.constantFrom(1, 2, 5), fc.nat(30));
  const property = fc.property(anyPosition, counts, picks, (position, counted, picks) => {
    const [top, threads, brokenOff] = counted;
    const memo = new Map();
    const expected = legalGuesses(position)
      .sort((a, b) => weightOf(position, b) - weightOf(position, a))
      .map((guess) => referenceValue(position, guess, memo))
      .sort((a, b) => b.wins - a.wins || a.total - b.total);
    const { checkpoint } = run(
      new RankingScheduler(position, top),
      position,
      threads,
      picks,
      brokenOff,
    );
    const scheduler = new RankingScheduler(position, top);
    expect(scheduler.resume(JSON.parse(JSON.stringify(checkpoint)))).toBe(true);
    const { plans } = run(scheduler, position, threads, picks);
    expect(plans.map(merit)).toEqual(expected.slice(0, top));
    expect(plans.every(({ proven }) => proven)).toBe(true);
  });
  fc.assert(property, { seed, numRuns: 100 });
});

const words = wordsLike(400, 5, "abcdefghijklmnop", 5);
const large = { candidates: words.slice(0, 200), guesses: words, rule: "wordle", rows: [] };

test.each([
  { mode: "free", turnsLeft: 5 },
  { mode: "hard", turnsLeft: 4 },
])("a long ranking goes on where it stopped, and starts with the best: %j", (settings) => {
  const position = { ...large, ...settings };
  const whole = run(new RankingScheduler(position, 3), position, 1, [0]);
  expect(merit(whole.plans[0])).toEqual(merit(createSolver(position).best()));
  const part = new RankingScheduler(position, 3);
  while (part.settled < 200) run(part, position, 1, [0], 1);
  const rest = new RankingScheduler(position, 3);
  rest.resume(part.checkpoint);
  expect([rest.settled, rest.proven]).toEqual([part.settled, false]);
  expect(run(rest, position, 3, [1, 0, 2]).plans.map(merit)).toEqual(whole.plans.map(merit));
  expect(new RankingScheduler({ ...position, turnsLeft: 3 }, 3).resume(part.checkpoint)).toBe(
    false,
  );
  expect(new RankingScheduler(position, 3).resume({ ...part.checkpoint, settled: "all" })).toBe(
    false,
  );
});

/** Follows a tree through the reference's own positions, and holds every guess to the mode. */
function follow(position, { guess, next }, depth = 1) {
  expect(legalGuesses(position)).toContain(guess);
  const branches = after(position, guess).filter(({ turnsLeft }) => turnsLeft !== 0);
  const marks = branches.map(({ rows }) => rows.at(-1).marks);
  expect(Object.keys(next).sort()).toEqual(marks.toSorted());
  const later = branches.flatMap((branch, i) => follow(branch, next[marks[i]], depth + 1));
  return position.candidates.includes(guess) ? [depth, ...later] : later;
}

function expectTrueTree(position, { tree, wins, total, spread }) {
  const taken = follow(position, tree);
  expect([wins, total]).toEqual([taken.length, taken.reduce((sum, each) => sum + each, 0)]);
  const spreadOut = Object.entries(spread).flatMap(([guesses, n]) => Array(n).fill(+guesses));
  expect(spreadOut).toEqual(taken.sort((a, b) => a - b));
}

function referenceOpening(position, [guess, ...rest], memo) {
  if (position.turnsLeft === 0 || !legalGuesses(position).includes(guess)) {
    return referenceBest(position, memo);
  }
  const parts = after(position, guess).map((next) => referenceOpening(next, rest, memo));
  const wins = parts.reduce((sum, part) => sum + part.wins, weightOf(position, guess));
  return { wins, total: parts.reduce((sum, part) => sum + part.total, wins) };
}

test("words played in turn are valued as by brute force, and their tree plays out", () => {
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  const property = fc.property(anyPosition, picks, (position, picks) => {
    const legal = legalGuesses(position);
    const opening = picks.map((pick) => legal[pick % legal.length]);
    const fullPlan = buildFullPlan(position, opening);
    const expected = referenceOpening(position, opening, new Map());
    expect(merit(fullPlan)).toEqual({ ...expected, guess: opening.join() });
    expect(fullPlan.proven).toBe(true);
    expectTrueTree(position, fullPlan);
    expectTrueTree(
      position,
      buildFullPlan(position, opening, () => true),
    );
  });
  fc.assert(property, { seed, numRuns: 150 });
});

test.each([
  { mode: "free", turnsLeft: 4 },
  { mode: "hard", turnsLeft: 4 },
])("a large tree is true after any work, and in the end optimal: %j", (settings) => {
  const position = { ...large, ...settings };
  const guess = words[399];
  for (const most of [0, 3e6]) {
    expectTrueTree(
      position,
      buildFullPlan(position, [guess], (work) => work >= most),
    );
  }
  const { wins, total } = createSolver(position).value(guess);
  expect(buildFullPlan(position, [guess])).toMatchObject({ wins, total, proven: true });
});

test("the worst trap is the reply that loses words", () => {
  const candidates = ["night", "might", "light", "fight", "sight", "crane", "crone", "tight"];
  const position = { ...large, candidates, guesses: [], mode: "hard", turnsLeft: 4 };
  expect(buildFullPlan(position, ["tight"]).traps[0]).toEqual({
    rows: [{ guess: "tight", marks: "BGGGG" }],
    left: 5,
    lost: 2,
    expected: 3,
    hardest: ["fight", "sight", "light", "might"],
  });
});
