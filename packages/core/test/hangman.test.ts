import fc from "fast-check";
import { expect, test } from "vitest";
import {
  chooseWord,
  getAvailableLetters,
  getGuessedWord,
  giveHint,
  isWordGuessed,
  viewOf,
} from "../src/index.ts";
import { dealGame, wordOf } from "./games.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

test("the word shows the letters guessed, given as a list, a set or text, in any case", () => {
  expect(getGuessedWord("happy", ["h", "p", "z"])).toBe("h_pp_");
  expect(getGuessedWord("Happy", new Set("HP"))).toBe("h_pp_");
  expect(isWordGuessed("happy", "hap")).toBe(false);
  expect(isWordGuessed("happy", "yzpah")).toBe(true);
  expect(getAvailableLetters(["e", "I", "j"])).toBe("abcdfghklmnopqrstuvwxyz");
});

test("a word is chosen evenly by the random number given", () => {
  const picks = [0, 0.33, 0.34, 0.99, 1].map((n) => chooseWord(["a", "b", "c"], () => n));
  expect(picks).toEqual(["a", "a", "b", "c", "c"]);
  expect(chooseWord(["only"])).toBe("only");
  expect(() => chooseWord([])).toThrow("no words to choose from");
});

test("a hint is neither in the secret nor guessed, and exists whenever such a letter does", () => {
  const guessed = fc.shuffledSubarray([...ALPHABET]);
  const draw = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  fc.assert(
    fc.property(wordOf(8, ALPHABET), guessed, draw, (secret, letters, n) => {
      const open = [...ALPHABET].filter((l) => !secret.includes(l) && !letters.includes(l));
      expect(open.length ? open : [undefined]).toContain(giveHint(secret, letters, () => n));
    }),
  );
  expect(giveHint("ab", ALPHABET.slice(2))).toBeUndefined();
});

test("a hit shows all its places and costs nothing; a miss costs one and brings a hint", async () => {
  const session = (await dealGame("hangman", { word: "apple" })).play("P", "z");
  const view = viewOf(session.game);
  expect(view).toMatchObject({ kind: "hangman", shown: "_pp__", turnsLeft: 7, secrets: null });
  expect(view.turns).toEqual([
    { guess: "p", hit: true, shown: "_pp__", hint: null },
    { guess: "z", hit: false, shown: "_pp__", hint: expect.stringMatching(/^[^aplez]$/) },
  ]);
  expect(view.available).toBe(getAvailableLetters(`pz${view.turns[1].hint}`));
  expect(viewOf(session.play("a", "l", "e").game)).toMatchObject({ status: "won", turnsLeft: 7 });
});

test("z, z, Z and then the hinted letter lose one guess in all", async () => {
  const session = (await dealGame("hangman", { word: "apple" })).play("z");
  for (const again of ["z", "Z", viewOf(session.game).turns[0].hint]) {
    expect(session.attempt(again)).toMatchObject({
      ok: false,
      reason: "repeated",
      message: "Oops! You've already guessed that letter",
    });
  }
  expect(viewOf(session.game).turnsLeft).toBe(7);
});

test.each([
  ["", "wrong-length", /one letter/],
  ["ab", "wrong-length", /one letter/],
  ["7", "not-letters", /a to z/],
  ["é", "not-letters", /a to z/],
])("%j is refused as %s", async (input, reason, message) => {
  const played = (await dealGame("hangman", { word: "apple" })).attempt(input);
  expect(played).toMatchObject({ reason, message: expect.stringMatching(message) });
});

async function missUntilOver(options) {
  const session = await dealGame("hangman", options);
  while (viewOf(session.game).status === "playing") {
    session.play([...viewOf(session.game).available].find((l) => !options.word.includes(l)));
  }
  return viewOf(session.game);
}

test("eight misses lose, and the last one brings no hint", async () => {
  const view = await missUntilOver({ word: "apple" });
  expect(view).toMatchObject({ status: "lost", turnsLeft: 0, secrets: ["apple"] });
  expect(view.turns.map(({ hint }) => hint !== null)).toEqual([...Array(7).fill(true), false]);
});

test("the same puzzle and moves give the same hints in every release", async () => {
  const hints = async (word) => (await missUntilOver({ word })).turns.map((t) => t.hint).join("");
  expect([await hints("apple"), await hints("banana")]).toMatchInlineSnapshot(`
    [
      "mnyhvuz",
      "tuijsoz",
    ]
  `);
});

test("hints can be turned off, and the number of guesses chosen", async () => {
  const view = await missUntilOver({ word: "apple", guesses: 3, hints: false });
  expect(view.turns.map(({ hint }) => hint)).toEqual([null, null, null]);
});

test("there is no hint when no absent letter is left", async () => {
  const session = (await dealGame("hangman", { word: ALPHABET.slice(1) })).play("a");
  expect(session.game.moves).toStrictEqual([{ guess: "a" }]);
});
