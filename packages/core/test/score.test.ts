import fc from "fast-check";
import { expect, test } from "vitest";
import { durdleMatch, score } from "../src/index.ts";
import { sieveFor } from "../src/rules/score.ts";
import { wordOf } from "./games.ts";

test.each([
  ["quick", "perky", "BBBBY", "BBBBY"],
  ["favor", "perky", "BBBBY", "BBBBY"],
  ["threw", "perky", "BBGYB", "BBGYB"],
  ["parry", "perky", "GBGYG", "GBGBG"],
  ["perky", "perky", "GGGGG", "GGGGG"],
  ["speed", "abide", "BBYYY", "BBYBY"],
  ["allee", "eagle", "YYYYG", "YYBYG"],
  ["geese", "those", "BYYGG", "BBBGG"],
  ["error", "elder", "GYYBG", "GBBBG"],
])("%s against %s is %s in Durdle and %s in Wordle", (guess, secret, durdle, wordle) => {
  expect(score(guess, secret)).toBe(wordle);
  expect(score(guess, secret, "durdle")).toBe(durdle);
  expect(durdleMatch(guess, secret)).toBe(durdle);
});

test("letter case does not matter", () => {
  expect(score("PaRrY", "perKY")).toBe("GBGBG");
});

test("words of different lengths cannot be scored", () => {
  expect(() => score("word", "words")).toThrow("The guess has 4 letters and the secret 5");
});

/** Counts instead of crossing off: a miss is yellow if it is among its letter's first misses. */
function byCounting(guess, secret) {
  const missed = (word, letter, end) =>
    [...word].filter((l, i) => i < end && l === letter && guess[i] !== secret[i]).length;
  const mark = (l, i) => (missed(guess, l, i + 1) <= missed(secret, l, Infinity) ? "Y" : "B");
  return Array.from(guess, (l, i) => (l === secret[i] ? "G" : mark(l, i))).join("");
}

const pairs = fc.integer({ min: 4, max: 11 }).chain((n) => fc.tuple(wordOf(n), wordOf(n)));

test("the Wordle rule gives a yellow for each copy that no green or earlier yellow used", () => {
  fc.assert(
    fc.property(pairs, ([guess, secret]) => score(guess, secret) === byCounting(guess, secret)),
    { numRuns: 3000 },
  );
});

test("the Durdle rule judges each letter alone", () => {
  fc.assert(
    fc.property(pairs, ([guess, secret]) => {
      const alone = Array.from(guess, (l, i) =>
        l === secret[i] ? "G" : secret.includes(l) ? "Y" : "B",
      );
      expect(score(guess, secret, "durdle")).toBe(alone.join(""));
    }),
  );
});

test("the sieve keeps exactly the words that give the rows, whatever their letters", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abAñ]^"), minLength: 3, maxLength: 3 });
  const [guesses, words] = [fc.array(word, { maxLength: 3 }), fc.array(word, { minLength: 30 })];
  const rule = fc.constantFrom("wordle", "durdle");
  fc.assert(
    fc.property(word, guesses, words, rule, (secret, guesses, words, rule) => {
      const rows = guesses.map((guess) => ({ guess, marks: score(guess, secret, rule) }));
      const fits = (word) => rows.every(({ guess, marks }) => score(guess, word, rule) === marks);
      const all = [secret, ...words];
      expect(all.filter(sieveFor(rows, rule))).toEqual(all.filter(fits));
    }),
  );
});
