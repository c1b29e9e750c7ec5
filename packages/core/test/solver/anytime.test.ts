import fc from "fast-check";
import { expect, test } from "vitest";
import { OPENERS } from "../../src/solver/openers.ts";
import { createSolver } from "../../src/solver/solver.ts";
import {
  isBetter,
  legalGuesses,
  outcomes,
  positions,
  referenceBest,
  wordsLike,
} from "./reference.ts";

const seed = 20260102;
const atOnce = { stop: () => true };

function largePosition(settings) {
  const words = wordsLike(1500, 5, "abcdefghijklmnopqrst", 3);
  return { candidates: words.slice(0, 250), guesses: words, rule: "wordle", rows: [], ...settings };
}

test("every plan, stopped at once or proved, has the figures of a real strategy", () => {
  const property = fc.property(positions(7, 3), fc.nat(), (position, pick) => {
    const legal = legalGuesses(position);
    const guess = legal[pick % legal.length];
    const first = createSolver(position).best(atOnce);
    const others = [createSolver(position).value(guess, atOnce), createSolver(position).best()];
    for (const plan of [first, ...others]) {
      expect(legal).toContain(plan.guess);
      expect(outcomes(position, plan.guess).map((all) => all.slice(0, 3))).toContainEqual([
        plan.wins,
        plan.total,
        plan.worst,
      ]);
    }
    expect(first.proven && isBetter(referenceBest(position), first)).toBe(false);
  });
  fc.assert(property, { seed, numRuns: 100 });
});

test.each([
  { mode: "free", turnsLeft: 5 },
  { mode: "free", turnsLeft: 3 },
  { mode: "hard", turnsLeft: 4 },
])("a search stopped again and again only improves, and ends at the optimum: %j", (settings) => {
  const position = largePosition(settings);
  const ways = [(solver, effort) => solver.best(effort), (s, effort) => s.value("uvwxa", effort)];
  for (const think of ways) {
    const optimum = think(createSolver(position));
    const solver = createSolver(position);
    const plans = [think(solver, atOnce)];
    for (let budget = 1e5; !plans.at(-1).proven; budget *= 1.3) {
      plans.push(think(solver, { stop: (work) => work > budget }));
    }
    expect(plans.length).toBeGreaterThan(2);
    expect(plans.filter((plan, i) => i > 0 && isBetter(plans[i - 1], plan))).toEqual([]);
    const { guess, wins, total } = optimum;
    expect(plans.at(-1)).toMatchObject({ wins, total });
    expect(think(solver)).toMatchObject({ guess, wins, total, proven: true });
  }
});

test("progress starts with the first plan, never goes back, and ends with the result", () => {
  const position = largePosition({ mode: "free", turnsLeft: 4 });
  const reports = [];
  const result = createSolver(position).best({ onProgress: (report) => reports.push(report) });
  expect(reports[0]).toEqual({ plan: createSolver(position).best(atOnce), done: 0 });
  expect(reports.at(-1)).toEqual({ plan: result, done: 1 });
  const shares = reports.map(({ done }) => done);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(reports.filter(({ plan }) => plan.proven && plan.total !== result.total)).toEqual([]);
});

test.each([5, 11])(
  "25,000 words of %i letters get a plan, with frequent chances to stop",
  (length) => {
    const words = wordsLike(25_000, length, "abcdefghijklmnopqrstuvwxyz", length);
    const position = { candidates: words, guesses: [], rule: "wordle", mode: "free", rows: [] };
    const polls = [];
    const plan = createSolver({ ...position, turnsLeft: null }).best({
      stop: (work) => polls.push(work) > 500,
    });
    expect(plan).toMatchObject({ wins: 25_000, proven: false });
    expect(plan.total).toBeGreaterThan(2 * 25_000);
    expect(polls).toHaveLength(501);
    expect(Math.max(...polls.map((work, i) => work - (polls[i - 1] ?? work)))).toBeLessThan(5e6);
  },
);

test("a stored opener is tried first, if it is allowed", () => {
  const [first, second] = OPENERS["wordle free 5"].split(" ");
  const candidates = wordsLike(600, 5, "abcdefgh", 1);
  const opener = (guesses) =>
    createSolver({
      candidates,
      guesses,
      rule: "wordle",
      mode: "free",
      rows: [],
      turnsLeft: 6,
    }).best(atOnce).guess;
  expect(opener([second, first])).toBe(first);
  expect(opener([second])).toBe(second);
  expect(candidates).toContain(opener([]));
});

test("a callback that throws, or calls the solver, leaves it fit for use", () => {
  const position = largePosition({ mode: "hard", turnsLeft: 5 });
  const solver = createSolver(position);
  const stop = (work) => work > 2e6 && solver.shortlist(1).length > 0;
  expect(() => solver.best({ stop })).toThrow(/while it is searching/);
  const { guess, total } = createSolver(position).best();
  expect(solver.best()).toMatchObject({ guess, total, proven: true });
});
