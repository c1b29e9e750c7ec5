import fc from "fast-check";
import { expect, test } from "vitest";
import { createSolver } from "../../src/solver/index.ts";
import { legalGuesses, positions, referenceBest, referenceValue, wordsLike } from "./reference.ts";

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
