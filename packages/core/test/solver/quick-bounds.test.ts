import fc from "fast-check";
import { expect, test } from "vitest";
import { score } from "../../src/rules/score.ts";
import { loadPosition } from "../../src/solver/position.ts";
import { after, weightOf, wordsLike } from "./reference.ts";

const WEIGHTS = {
  even: () => 1,
  tiers: (i) => [1015, 668, 163][i % 3],
  "all different": (i) => 6000 - 7 * i,
  "a few heavy": (i) => (i % 7 ? 21 : 1024),
};

const shapes = fc.record({
  seed: fc.nat(),
  rule: fc.constantFrom("wordle", "durdle"),
  length: fc.constantFrom(4, 5, 5, 5, 6),
  letters: fc.constantFrom("abcdefghz", "abcdefghijklmz"),
  size: fc.constantFrom(90, 200, 330),
  shared: fc.constantFrom(/./, /a/, /^z/, /a.*b|b.*a/, /z.*z/),
  weights: fc.constantFrom(...Object.keys(WEIGHTS)),
});

/** The guesses that the search would not try, when the limit is just over what they cost. */
function passedOver(settings) {
  // This mode drops no guess for asking less than another. With two turns, a floor is the cost.
  const position = { ...settings, mode: "strict", rows: [], turnsLeft: 2 };
  const { kernel, numberOf } = loadPosition(position, () => {});
  kernel.prepare(true);
  const all = position.weights.reduce((sum, weight) => sum + weight, 0);
  return position.guesses.filter((guess) => {
    const groups = after(position, guess);
    const own = weightOf(position, guess);
    const wins = groups.reduce((sum, next) => sum + Math.max(...next.weights), own);
    const cost = 2 * all - own + (all - wins) * kernel.lossCost();
    const kept = Array.from({ length: kernel.rank(0, cost + 1) }, (_, i) => kernel.rankedAt(i));
    return groups.length > 1 && !kept.includes(numberOf(guess));
  });
}

// A bound that is too high would rarely touch the best guess, so every guess is put at the limit.
test("on a large set, no guess is passed over that costs under the limit", () => {
  const property = fc.property(shapes, ({ seed, rule, length, letters, size, shared, weights }) => {
    const words = wordsLike(4000, length, letters, seed);
    const candidates = words.filter((word) => shared.test(word)).slice(-size);
    const guesses = words.filter((_, i) => i % 50 === 0);
    const weighed = { candidates, weights: candidates.map((_, i) => WEIGHTS[weights](i)) };
    expect(passedOver({ ...weighed, guesses, rule })).toEqual([]);
  });
  fc.assert(property, { seed: 20261231, numRuns: 30, endOnFailure: true });
});

test.each([
  { guess: "abcde", shared: /./ },
  { guess: "aabcd", shared: /a/ },
  { guess: "aaabc", shared: /a.*a/ },
  { guess: "aabbc", shared: /a.*b|b.*a/ },
  { guess: "aabcd", shared: /^a/ },
])("nor is $guess, where only the words of its greyest replies collide", ({ guess, shared }) => {
  const words = wordsLike(30_000, 5, "abcdewxyz", 1).filter((word) => shared.test(word));
  const marked = words.map((word) => [score(guess, word), word]);
  const oneOfEach = new Map(marked).values();
  const greys = ([marks]) => marks.replace(/[^B]/g, "").length;
  const greyest = marked.toSorted((a, b) => greys(b) - greys(a)).map(([, word]) => word);
  const inOrder = [...new Set([...oneOfEach, ...greyest])];
  for (const size of [250, 400]) {
    const candidates = inOrder.slice(0, size);
    const weights = candidates.map(() => 1);
    expect(passedOver({ candidates, weights, guesses: [guess], rule: "wordle" })).toEqual([]);
  }
});
