import fc from "fast-check";
import { expect, test } from "vitest";
import { formatOptions, optionsOf, parseOptions, setUp, WordieError } from "../src/index.ts";
import { CONTROLS, errorOf, TODAY } from "./games.ts";

const rules = (game, options, preferences) => setUp(game, options, TODAY, preferences).rules;
const PLAIN = { length: 5, boards: 1, hard: false, strict: false, evil: false };

test("each game has its own defaults", () => {
  expect(rules("wordie", {})).toEqual({ game: "wordie", rule: "wordle", turns: 5, ...PLAIN });
  expect(rules("durdle", {})).toEqual({ game: "durdle", rule: "durdle", turns: null, ...PLAIN });
  expect(rules("hangman", {})).toEqual({ game: "hangman", guesses: 8, hints: true, evil: false });
});

test.each([
  ["wordie", { boards: "2" }, { boards: 2, turns: 7 }],
  ["wordie", { boards: 8 }, { turns: 13 }],
  ["durdle", { boards: 4 }, { turns: null }],
  ["wordie", { evil: "1" }, { evil: true, turns: null }],
  ["wordie", { evil: "", turns: 20 }, { evil: true, turns: 20 }],
  ["wordie", { turns: "0" }, { turns: null }],
  ["wordie", { turns: " 1 ", length: "4" }, { turns: 1, length: 4 }],
  ["wordie", { length: 11, rule: " DURDLE" }, { length: 11, rule: "durdle" }],
  ["wordie", { seed: "s".repeat(1000) }, { length: 5 }],
  ["wordie", { word: "Planet" }, { length: 6 }],
  ["wordie", { word: "crane, perky", boards: 2, length: 5 }, { boards: 2, turns: 7 }],
  ["wordie", { daily: true, hard: "yes", strict: "ON", turns: 6 }, { hard: true, strict: true }],
  ["wordie", { daily: true, length: 5, boards: 1, evil: "0", seed: null }, { evil: false }],
  ["wordie", { evil: true, seed: "7", words: "file-1a" }, { evil: true }],
  ["hangman", { guesses: "26", "no-hints": "1" }, { guesses: 26, hints: false }],
  ["hangman", { word: "ox", "no-hints": "0", hard: false }, { hints: true }],
  ["hangman", { word: "a".repeat(30), guesses: 1 }, { guesses: 1 }],
])("%s with %j has %j", (game, options, expected) => {
  const made = rules(game, options);
  expect(made).toMatchObject(expected);
  expect(rules(game, optionsOf(made))).toEqual(made);
});

test.each([
  ["wordie", { length: "99" }, 'Length must be a whole number from 4 to 11, not "99".'],
  ["wordie", { length: "9".repeat(99) }, `not "${"9".repeat(40)}...".`],
  ["wordie", { length: 3 }, "from 4 to 11"],
  ["wordie", { length: "5.0" }, "whole number"],
  ["wordie", { length: "+5" }, "whole number"],
  ["wordie", { turns: 21 }, "from 0 to 20 (0 for no limit)"],
  ["wordie", { turns: "" }, "Turns must be"],
  ["wordie", { boards: 3 }, 'Boards must be 1, 2, 4 or 8, not "3".'],
  ["wordie", { hard: "maybe" }, "Hard must be 1 (on) or 0 (off)"],
  ["wordie", { hard: "10" }, "Hard must be"],
  ["wordie", { hard: "01" }, "Hard must be"],
  ["wordie", { rule: "other" }, "wordle or durdle"],
  ["wordie", { seed: "s".repeat(1001) }, "at most 1000"],
  ["wordie", { words: "../file-1" }, "not a word file"],
  ["wordie", { words: "file-1/.." }, "not a word file"],
  ["hangman", { guesses: 0 }, "from 1 to 26"],
  ["wordie", { word: "crane,it's" }, "only the letters a to z"],
  ["wordie", { word: "cat" }, "4 to 11 letters"],
  ["wordie", { word: "abcdefghijkl" }, "4 to 11 letters"],
  ["hangman", { word: "a" }, "2 to 30 letters"],
  ["hangman", { word: "crane,perky" }, "takes 1 secret, not 2"],
  ["wordie", { word: "crane,perky,shake" }, "takes 1, 2, 4 or 8 secrets, not 3"],
  ["wordie", { word: "crane,planet" }, "the same length"],
  ["wordie", { word: "crane,CRANE" }, "must differ"],
  ["wordie", { word: "crane", length: 6 }, "has 5 letters, not 6"],
  ["wordie", { word: "crane", boards: 2 }, "give 2 secrets"],
  ["wordie", { word: "crane,perky", hard: true }, "unwinnable"],
  ["wordie", { word: "crane", seed: "" }, "a chosen word with a seed: each decides the secret"],
  ["wordie", { word: "crane", daily: true }, "each decides"],
  ["wordie", { word: "crane", words: "file-1" }, "each decides"],
  ["wordie", { daily: true, seed: "1" }, "each decides"],
  ["wordie", { daily: true, words: "file-1" }, "each decides"],
  ["wordie", { boards: 2, hard: true }, "several boards with hard mode: a board could become"],
  ["wordie", { boards: 2, strict: true }, "unwinnable"],
  ["durdle", { boards: 2, evil: true }, "unwinnable"],
  ["hangman", { evil: true, word: "crane" }, "no fixed secret"],
  ["wordie", { evil: true, daily: true }, "no fixed secret"],
  ["wordie", { daily: true, length: 6 }, "the same puzzle"],
  ["wordie", { daily: true, boards: 2 }, "the same puzzle"],
  ["durdle", { daily: true, rule: "wordle" }, "the same puzzle"],
  ["hangman", { daily: true, guesses: 9 }, "the same puzzle"],
  ["hangman", { daily: true, hints: false }, "the same puzzle"],
  ["hangman", { daily: true, length: 5 }, "the same puzzle"],
  ["hangman", { hard: true }, "Hangman cannot be played with hard mode"],
  ["hangman", { strict: true }, "Hangman cannot"],
  ["hangman", { turns: 5 }, "Hangman cannot"],
  ["hangman", { boards: 2 }, "Hangman cannot"],
  ["hangman", { rule: "wordle" }, "Hangman cannot"],
  ["wordie", { guesses: 8 }, "Only Hangman"],
  ["durdle", { hints: false }, "Only Hangman"],
  ["wordie", { daily: "1900-01-01" }, "the first was 2026-01-01"],
  ["wordie", { daily: "2026-02-30" }, "not a day of the calendar"],
  ["wordie", { daily: "2026-13-01" }, "not a day of the calendar"],
  ["wordie", { daily: "2026-1-5" }, "not a day of the calendar"],
  ["wordie", { daily: "2026-03-10" }, "not out yet"],
])("%s with %j is refused: %s", (game, options, message) => {
  const error = errorOf(() => rules(game, options));
  expect(error).toMatchObject({ name: "WordieError", code: "bad-option" });
  expect(error.message).toContain(message);
});

test("a daily is today's unless a day is given", () => {
  const day = (daily) => setUp("wordie", { daily }, TODAY).source.day;
  expect([true, "", "today", TODAY, "2026-01-01"].map(day)).toEqual([
    TODAY,
    TODAY,
    TODAY,
    TODAY,
    "2026-01-01",
  ]);
});

test.each([
  ["wordie", {}, { hard: true, turns: 6, length: 7 }, { hard: true, turns: 6, length: 7 }],
  [
    "wordie",
    {},
    { strict: true, evil: true, rule: "durdle" },
    { strict: true, evil: true, rule: "durdle" },
  ],
  ["wordie", {}, { boards: 2, turns: 9 }, { boards: 2, turns: 9 }],
  ["wordie", {}, { boards: 8, turns: 6 }, { boards: 8, turns: 13 }],
  ["wordie", { turns: 6 }, { boards: 8 }, { boards: 1, turns: 6 }],
  ["wordie", { boards: 2 }, { turns: 0 }, { turns: null }],
  ["wordie", { daily: true }, { boards: 4, turns: 6 }, { boards: 1, turns: 6 }],
  ["wordie", { hard: false }, { hard: true }, { hard: false }],
  ["wordie", { boards: 8 }, { hard: true, turns: 6 }, { hard: false, turns: 13 }],
  [
    "wordie",
    { daily: true },
    { length: 6, evil: true, hard: true },
    { length: 5, evil: false, hard: true },
  ],
  ["wordie", { word: "crane" }, { length: 6, boards: 2 }, { length: 5, boards: 1 }],
  ["wordie", {}, { turns: "many", seed: "x", hard: true }, { turns: 5, hard: true }],
  ["hangman", {}, { hard: true, turns: 6, guesses: 5, hints: false }, { guesses: 5, hints: false }],
])("%s with %j keeps of the preferences %j only what fits", (game, options, saved, expected) => {
  expect(rules(game, options, saved)).toMatchObject(expected);
});

test("a saved word file is used unless the secret has another source", () => {
  expect(setUp("wordie", {}, TODAY, { words: "file-1" }).words).toBe("file-1");
  expect(setUp("wordie", { daily: true }, TODAY, { words: "file-1" }).words).toBeUndefined();
});

test("options go into an address and come back, but never a chosen word", () => {
  const options = { seed: "a&b=c", hard: true, evil: false, length: 6, hints: false, daily: true };
  const address = new URLSearchParams(formatOptions({ ...options, word: "crane" }));
  expect(String(address)).toBe("seed=a%26b%3Dc&hard=1&evil=0&length=6&daily=1&no-hints=1");
  expect(parseOptions(Object.fromEntries(address))).toEqual(options);
  expect(formatOptions({})).toStrictEqual({});
});

test("any address gives a game or a printable refusal", () => {
  const names =
    "word seed daily challenge words turns length boards hard strict evil rule guesses hints no-hints __proto__";
  const value = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.nat(30).map(String),
    fc.constantFrom("", "1", "crane", "2026-02-01", "\u001b[2J", "<script>"),
  );
  const address = fc.dictionary(fc.constantFrom(...names.split(" ")), value, { maxKeys: 3 });
  fc.assert(
    fc.property(fc.constantFrom("wordie", "durdle", "hangman"), address, (game, raw) => {
      try {
        expect(rules(game, raw).game).toBe(game);
      } catch (error) {
        expect(error).toBeInstanceOf(WordieError);
        expect(error.message).not.toMatch(CONTROLS);
      }
    }),
    { numRuns: 3000 },
  );
});
