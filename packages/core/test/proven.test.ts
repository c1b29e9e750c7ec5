// Under odds, whatever is called proven is held to a brute force on the chances that are shown.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPuzzle, searchSpaceFor, solve, strategyOf } from "../src/coach/index.ts";
import { score } from "../src/rules/score.ts";
import { buildFullPlan } from "../src/solver/full-plan.ts";
import { after, legalGuesses, weightOf, wordsLike } from "./solver/reference.ts";

/** Sums of the same chances in another order differ by this little. */
const NOISE = 1e-12;

function slowValue(position, guess, memo) {
  let chance = weightOf(position, guess);
  let total = chance;
  for (const next of after(position, guess)) {
    const rest = slowBest(next, memo);
    chance += rest.chance;
    total += rest.total + rest.chance;
  }
  return { chance, total };
}

function slowBest(position, memo) {
  const { candidates, turnsLeft } = position;
  if (turnsLeft === 0) return { chance: 0, total: 0 };
  const legal = legalGuesses(position);
  const key = `${candidates} ${turnsLeft} ${legal.toSorted()}`;
  if (memo.has(key)) return memo.get(key);
  const plans = legal
    .filter((guess) => candidates.includes(guess) || after(position, guess).length > 1)
    .map((guess) => slowValue(position, guess, memo));
  const most = Math.max(...plans.map(({ chance }) => chance));
  const [best] = plans
    .filter(({ chance }) => chance > most - NOISE)
    .sort((a, b) => a.total - b.total);
  memo.set(key, best);
  return best;
}

function expectSame({ likely }, { chance, total }) {
  expect(likely.chance).toBeCloseTo(chance, 6);
  expect(likely.expected ?? 0).toBeCloseTo(chance ? total / chance : 0, 6);
}

const oddsOf = (groups) => ({
  groups: groups.map(([chance, words]) => ({ chance, words: words.join(" ") })),
  knowledge: { kind: "current" },
});

/** About the chances of Wordle's tiers, with past answers known and without. */
const CHANCES = [2.55e-3, 1.76e-3, 8.93e-4, 4.56e-4, 4.28e-4, 3.2e-4, 1.38e-4, 5.36e-5, 3.98e-5];

const games = fc
  .record({
    seed: fc.noBias(fc.nat()),
    answers: fc.noBias(fc.integer({ min: 0, max: 13 })),
    turnsLeft: fc.constantFrom(1, 2, 2, 3, 3, 5),
    hard: fc.boolean(),
  })
  .map(({ seed, answers, turnsLeft, hard }) => {
    const words = wordsLike(32, 5, "aeilnrst", seed);
    const withheld = words.slice(-2);
    const lists = {
      answers: words.slice(0, answers),
      guesses: words.slice(0, answers ? -2 : 10),
      familiar: words.slice(0, answers + 3),
      withheld,
      odds: oddsOf(words.map((word, i) => [CHANCES[(seed + i * i) % CHANCES.length], [word]])),
    };
    const guess = `${words[0][0]}wxyz`;
    const options = { turns: `${turnsLeft + 1}`, hard };
    return { puzzle: readPuzzle(`${guess}:${score(guess, words[0])}`, options), lists };
  });

test("every proven figure is that of a brute force on the chances beside it", () => {
  const proofs = new Set();
  const property = fc.property(games, ({ puzzle, lists }) => {
    const solution = solve(puzzle, lists, { others: 3 });
    const { words, chances } = solution.boards[0];
    const position = {
      ...searchSpaceFor(puzzle, lists).position,
      candidates: words,
      weights: chances,
    };
    const memo = new Map();
    const best = slowBest(position, memo);
    for (const choice of [solution, ...solution.others]) {
      expect(choice.proven).toBe(true);
      expectSame(choice, slowValue(position, choice.guess, memo));
    }
    expectSame(solution, best);
    const { proof, advice } = solution.recommendation;
    if (proof === "possible") expectSame(advice.plan, best);
    proofs.add(proof);
    // A word is won at once only as often as it is shown to be the secret.
    const { expected, chance } = advice.plan.likely;
    // Where a withheld word leads, the plan is not shown, and the chance allows for that word.
    const { withheldLeads, unplanned } = solution.boards[0];
    const planned = withheldLeads ? advice.chance / (1 - unplanned) : advice.chance;
    expect(expected).toBeGreaterThan(2 - planned / chance - NOISE);
  });
  fc.assert(property, { seed: 20261231, numRuns: 150 });
  expect([...proofs]).toEqual(expect.arrayContaining(["possible", "familiar"]));
});

test("beside a likely word, two unlikely ones still differ", () => {
  const groups = [
    [2.55e-3, ["golly"]],
    [1.76e-3, ["hotly"]],
    [5.36e-5, ["molly", "lolly"]],
    [3.98e-5, ["lowly", "folly", "nobly", "holly", "jolly"]],
  ];
  const answers = groups.flatMap(([, words]) => words);
  const lists = { answers, guesses: ["light", "belch"], odds: oddsOf(groups) };
  const solution = solve(readPuzzle("douse:BGBBB scaly:BBBGG", { turns: "4" }), lists);
  expect(solution).toMatchObject({ advice: "light", proven: true });
});

test("an opening's chart and traps weigh words as its average does", () => {
  const property = fc.property(games, ({ puzzle, lists }) => {
    const { position, candidates } = searchSpaceFor(puzzle, lists);
    const guess = candidates.words.at(-1);
    const { likely, likelySpread, traps } = strategyOf(
      buildFullPlan(position, [guess]),
      candidates,
    );
    const bars = Object.entries(likelySpread);
    const sum = (figureOf) => bars.reduce((all, bar) => all + figureOf(bar), 0);
    expectSame(
      { likely },
      { chance: sum(([, share]) => share), total: sum(([n, share]) => n * share) },
    );
    const branches = after({ ...position, weights: candidates.chances }, guess);
    for (const trap of traps) {
      const branch = branches.find(({ rows }) => rows.at(-1).marks === trap.rows[0].marks);
      const all = branch.weights.reduce((a, b) => a + b);
      const { chance, total } = slowBest(branch, new Map());
      expectSame(trap, { chance: chance / all, total: (total + chance) / all });
    }
  });
  fc.assert(property, { seed: 20261231, numRuns: 60 });
});
