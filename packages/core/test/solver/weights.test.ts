import fc from "fast-check";
import { expect, test } from "vitest";
import { createSolver } from "../../src/solver/solver.ts";
import {
  after,
  legalGuesses,
  outcomes,
  referenceBest,
  referenceValue,
  weighed,
  weighedPositions,
  weightOf,
  wordsLike,
} from "./reference.ts";

const seed = 20261225;
const byWeight = ({ guess, weighed, proven }) => ({ guess, ...weighed, proven });
const base = { rule: "wordle", mode: "free", rows: [], turnsLeft: 5 };

test("under weights, the best plan and any word's are those of brute force", () => {
  const property = fc.property(weighedPositions(12, 14), fc.nat(), (position, pick) => {
    const legal = legalGuesses(position);
    const guess = legal[pick % legal.length];
    const memo = new Map();
    const best = { ...referenceBest(position, memo), proven: true };
    expect(byWeight(createSolver(position).best())).toEqual(best);
    const solver = createSolver(position);
    const value = { ...referenceValue(position, guess, memo), proven: true };
    expect(byWeight(solver.value(guess))).toEqual(value);
    expect(byWeight(solver.best())).toEqual(best);
  });
  fc.assert(property, { seed, numRuns: 400 });
});

test("the plain and the weighted figures are those of one real strategy", () => {
  const property = fc.property(weighedPositions(7, 3), (position) => {
    const solver = createSolver(position);
    for (const plan of [solver.best({ stop: () => true }), solver.best()]) {
      const figures = [plan.wins, plan.total, plan.worst, plan.weighed.wins, plan.weighed.total];
      expect(outcomes(position, plan.guess)).toContainEqual(figures);
    }
  });
  fc.assert(property, { seed, numRuns: 100 });
});

test.each([
  { size: 90, length: 4, letters: 14, turnsLeft: 4 },
  { size: 120, length: 5, letters: 16, mode: "hard", turnsLeft: 4 },
  { size: 270, length: 5, letters: 10, turnsLeft: 2 },
  { size: 150, length: 6, letters: 12, mode: "strict" },
])("a large weighted plan adds up, and equal weights are even odds: %j", (shape) => {
  const { size, length, letters, ...settings } = shape;
  const guesses = wordsLike(size + 200, length, "abcdefghijklmnop".slice(0, letters), size);
  const even = { ...base, candidates: guesses.slice(0, size), guesses, ...settings };
  const { guess, wins, total } = createSolver(even).best();
  const sevens = createSolver({ ...even, weights: even.candidates.map(() => 7) }).best();
  expect(sevens).toMatchObject({
    guess,
    wins,
    total,
    weighed: { wins: 7 * wins, total: 7 * total },
  });

  const position = weighed(even, 300, size);
  const best = createSolver(position).best();
  const parts = after(position, best.guess).map((next) => createSolver(next).best().weighed);
  const won = parts.reduce((sum, part) => sum + part.wins, weightOf(position, best.guess));
  expect(best.weighed).toEqual({
    wins: won,
    total: parts.reduce((sum, part) => sum + part.total, won),
  });
});

test("a likely word is tried at once, where even odds would probe", () => {
  const candidates = ["night", "might", "light", "fight"];
  const position = { ...base, candidates, guesses: ["flown"] };
  expect(createSolver(position).best().guess).toBe("flown");
  expect(createSolver({ ...position, weights: [1, 1, 20, 1] }).best()).toMatchObject({
    guess: "light",
    weighed: { wins: 23, total: 29 },
  });
});

test.each([[[1]], [[1, 0]], [[1, 1.5]], [[1, 65_536]]])("weights %j are refused", (weights) => {
  const position = { ...base, candidates: ["night", "might"], guesses: [], weights };
  expect(() => createSolver(position)).toThrow(/whole weight/);
});

// Sets this large are scanned in a way of their own.
test.each([
  { most: 1, rule: "wordle" },
  { most: 1, rule: "durdle" },
  { most: 200, rule: "wordle" },
])("in two turns, 150 words win as much as any guess's groups allow: %j", ({ most, rule }) => {
  const guesses = wordsLike(250, 5, "abcdefghijkl", most);
  const candidates = guesses.slice(0, 150);
  const position = weighed({ ...base, candidates, guesses, rule, turnsLeft: 2 }, most, 1);
  const won = (guess) =>
    after(position, guess).reduce(
      (sum, next) => sum + Math.max(...next.weights),
      weightOf(position, guess),
    );
  const wins = Math.max(...guesses.map(won));
  expect(createSolver(position).best().weighed.wins).toBe(wins);
  expect(createSolver({ ...position, turnsLeft: 3 }).value("zzzzz").weighed.wins).toBe(wins);
});

// A few words hold most of the weight, as once past answers are known, and are scanned apart.
test.each([5, 6])("a large set of %i letters with a few heavy words has its optimum", (length) => {
  const guesses = wordsLike(330, length, "abcdefghijkl", length);
  const candidates = guesses.slice(0, 130);
  const weights = candidates.map((_, i) => (i % 6 ? 16 + (i % 7) : 1024 - 5 * i));
  const position = { ...base, candidates, weights, guesses, turnsLeft: 2 };
  const won = (guess) =>
    after(position, guess).reduce(
      (sum, next) => sum + Math.max(...next.weights),
      weightOf(position, guess),
    );
  const later = createSolver({ ...position, turnsLeft: 3 }).value("z".repeat(length));
  expect(later.weighed.wins).toBe(Math.max(...guesses.map(won)));
});

// Among so many words, a guess is refuted by raising the bounds of several groups a little.
test.each([1, 1024])("no guess that is refuted is better when valued alone: up to %i", (most) => {
  const guesses = wordsLike(260, 5, "abcdefghijklmnop", most);
  const even = { ...base, candidates: guesses.slice(0, 220), guesses, turnsLeft: null };
  const position = weighed(even, most, 3);
  const alone = createSolver(position);
  const totals = guesses.map((guess) => alone.value(guess).weighed.total);
  expect(createSolver(position).best().weighed.total).toBe(Math.min(...totals));
});

test.each(["free", "hard"])(
  "thirty words of like weights are solved as by brute force: %s",
  (mode) => {
    const guesses = wordsLike(42, 5, "abcdefghi", 7);
    const candidates = guesses.slice(0, 30);
    const weights = candidates.map((_, i) => 1024 - 13 * i);
    const position = { ...base, candidates, weights, guesses, mode, turnsLeft: 4 };
    const memo = new Map();
    const solver = createSolver(position);
    expect(byWeight(solver.best())).toEqual({ ...referenceBest(position, memo), proven: true });
    // This guess tells nothing, so the whole set is bounded as a group.
    const later = createSolver({ ...position, turnsLeft: 5 }).value("zzzzz").weighed;
    const { wins, total } = referenceBest(position, memo);
    expect(later).toEqual({ wins, total: total + wins });
  },
);
