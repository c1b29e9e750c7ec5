import fc from "fast-check";
import { expect, test } from "vitest";
import { createSolver } from "../../src/solver/solver.ts";
import {
  after,
  isBetter,
  legalGuesses,
  positions,
  referenceBest,
  referenceValue,
  wordsLike,
} from "./reference.ts";

const seed = 20260101;

test("the best plan is that of brute force, ties included, for any rule, mode and limit", () => {
  const property = fc.property(positions(12, 14), (position) => {
    expect(createSolver(position).best()).toMatchObject({
      ...referenceBest(position),
      proven: true,
    });
  });
  fc.assert(property, { seed, numRuns: 400 });
});

test("any word, listed or not, is valued as by brute force, before and after a search", () => {
  const property = fc.property(positions(14, 14), fc.nat(), (position, pick) => {
    const legal = legalGuesses(position);
    const [unlisted] = wordsLike(1, legal[0].length, "azetx", pick);
    const solver = createSolver(position);
    const memo = new Map();
    for (const guess of [unlisted, legal[pick % legal.length], legal.at(-1), legal[0]]) {
      const expected = referenceValue(position, guess, memo);
      expect(solver.value(guess)).toMatchObject({ ...expected, proven: true });
      expect(solver.best()).toMatchObject(referenceBest(position, memo));
    }
  });
  fc.assert(property, { seed, numRuns: 120 });
});

function positionOf(words, size, settings = {}) {
  const defaults = { rule: "wordle", mode: "free", rows: [], turnsLeft: 5 };
  return { candidates: words.slice(0, size), guesses: words, ...defaults, ...settings };
}

test.each([
  ["wordle", "free", 3],
  ["wordle", "hard", 4],
  ["durdle", "strict", 4],
  ["durdle", "hard", null],
])("forty words are solved as by brute force: %s rule, %s, %s turns", (rule, mode, turnsLeft) => {
  const position = positionOf(wordsLike(52, 5, "abcdefghi", 7), 40, { rule, mode, turnsLeft });
  expect(createSolver(position).best()).toMatchObject(referenceBest(position));
});

// Too large for brute force, but large enough to reach every path of the search.
test.each([
  { size: 90, others: 600, length: 4, letters: 14, turnsLeft: 4 },
  { size: 120, others: 600, length: 5, letters: 16, mode: "hard", turnsLeft: 4 },
  { size: 270, others: 30, length: 5, letters: 10, turnsLeft: 2 },
  { size: 270, others: 30, length: 5, letters: 12, rule: "durdle", turnsLeft: null },
  { size: 150, others: 150, length: 6, letters: 12, mode: "strict" },
  { size: 500, others: 20, length: 11, letters: 5, turnsLeft: 3 },
])("a large plan adds up from its parts, and no guess betters it: %j", (shape) => {
  const { size, others, length, letters, ...settings } = shape;
  const words = wordsLike(size + others, length, "abcdefghijklmnop".slice(0, letters), size);
  const position = positionOf(words, size, settings);
  const best = createSolver(position).best();
  const parts = after(position, best.guess).map((next) => createSolver(next).best());
  const won = Number(position.candidates.includes(best.guess));
  expect(best.wins).toBe(parts.reduce((sum, part) => sum + part.wins, won));
  expect(best.total).toBe(parts.reduce((sum, part) => sum + part.total, best.wins));

  const solver = createSolver(position);
  const rivals = solver.shortlist(40).map((guess) => solver.value(guess));
  expect(rivals.filter((rival) => isBetter(rival, best))).toEqual([]);
});

const IGHT = ["night", "might", "light", "fight", "sight", "right"];

test("winning more often comes before winning sooner", () => {
  const position = positionOf([...IGHT.slice(0, 4), "flown"], 4, { turnsLeft: 2 });
  expect(createSolver(position).value("night")).toMatchObject({ wins: 2, total: 3, worst: 2 });
  expect(createSolver(position).best()).toEqual({
    guess: "flown",
    wins: 4,
    total: 8,
    worst: 2,
    proven: true,
  });
});

test("hard mode leaves a family to be guessed one by one", () => {
  const rows = [{ guess: "tight", marks: "BGGGG" }];
  const position = positionOf([...IGHT, "flown"], 6, { rows, mode: "hard", turnsLeft: 4 });
  expect(createSolver(position).best()).toMatchObject({ wins: 4, total: 10, worst: 4 });
});

test("of equal guesses, one that could win is preferred, and then the commoner", () => {
  const best = (candidates, guesses) =>
    createSolver({ ...positionOf([], 0), candidates, guesses }).best().guess;
  expect(best(["might", "night"], ["night", "might"])).toBe("might");
  expect(best(IGHT.slice(0, 3), ["lemon", ...IGHT])).toBe("night");
  // FLOWN leaves MIGHT by elimination, so it is as good as FLAMN, which asks more.
  expect(best(IGHT.slice(0, 4), ["flown", "flamn"])).toBe("flown");
  expect(best(IGHT.slice(0, 4), ["flamn", "flown"])).toBe("flamn");
});

test("a wasted last turn wins nothing", () => {
  const solver = createSolver(positionOf(IGHT, 3, { turnsLeft: 1 }));
  expect(solver.value("right")).toMatchObject({ wins: 0, total: 0, worst: 0, proven: true });
  expect(solver.best()).toMatchObject({ guess: "night", wins: 1, total: 1, worst: 1 });
});

test("the shortlist holds only legal guesses, each once", () => {
  const property = fc.property(positions(30, 60), fc.integer({ min: 0, max: 9 }), (position, n) => {
    const shortlist = createSolver(position).shortlist(n);
    expect(legalGuesses(position)).toEqual(expect.arrayContaining(shortlist));
    expect(new Set(shortlist).size).toBe(shortlist.length);
    expect(shortlist.length).toBeLessThanOrEqual(n);
    expect(shortlist.length).toBeGreaterThanOrEqual(Math.min(n, position.candidates.length));
  });
  fc.assert(property, { seed, numRuns: 60 });
});

test.each([
  [{ candidates: [] }, /at least one candidate/],
  [{ candidates: ["abcdefghijkl"] }, /1 to 11 letters/],
  [{ candidates: ["night", "night"] }, /distinct/],
  [{ guesses: ["Night"] }, /"Night" is not 5 letters/],
  [{ guesses: ["nigh", "nights"] }, /"nigh" is not 5 letters/],
  [{ guesses: ["nïght"] }, /not 5 letters/],
  [{ turnsLeft: 0 }, /No turn/],
])("a position such as %j is refused", (fault, message) => {
  expect(() => createSolver({ ...positionOf(IGHT, 3), ...fault })).toThrow(message);
});
