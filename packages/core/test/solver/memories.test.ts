import { expect, test } from "vitest";
import { withBriefSolvers } from "../../src/solver/kernel.ts";
import { createSolver } from "../../src/solver/solver.ts";
import { weighed, wordsLike } from "./reference.ts";

function searched(position) {
  let work = 0;
  const plan = createSolver(position).best({
    stop(done) {
      work = done;
      return done > 2e7;
    },
  });
  return { plan, work };
}

test("a solver in a memory that others have used does the very same work", () => {
  const positions = [300, 40, 150, 300, 9].map((count, seed) => {
    const words = wordsLike(2 * count, 5, "azetsrmqlioy", seed + 1);
    const lists = { candidates: words.slice(0, count), guesses: words };
    const position = { ...lists, rule: "wordle", mode: "free", rows: [], turnsLeft: 5 };
    return seed % 2 ? weighed(position, 9, seed) : position;
  });
  const fresh = positions.map(searched);
  expect(fresh[0].work).toBeGreaterThan(1e6);
  expect(positions.map((position) => withBriefSolvers(() => searched(position)))).toEqual(fresh);
});

test("a solver made outside such jobs is not disturbed by them", () => {
  const [own, other] = [1, 2].map((seed) => {
    const words = wordsLike(60, 5, "azetsrmqlioy", seed);
    return {
      candidates: words,
      guesses: words,
      rule: "wordle",
      mode: "free",
      rows: [],
      turnsLeft: 5,
    };
  });
  withBriefSolvers(() => searched(other));
  const lasting = createSolver(own);
  for (let job = 0; job < 3; job++) withBriefSolvers(() => searched(other));
  expect(lasting.best()).toEqual(createSolver(own).best());
});
