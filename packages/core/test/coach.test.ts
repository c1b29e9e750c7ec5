import { describe, expect, test } from "vitest";
import {
  advise,
  listsForGame,
  listsForLength,
  readPlayedGame,
  review,
} from "../src/coach/index.ts";
import { lessonOf } from "../src/coach/review/lesson.ts";
import { viewOf } from "../src/index.ts";
import { COMMON, dealGame, shelfOf } from "./games.ts";

const shelf = shelfOf();
/** A clock that stands still: these lists are small enough to search to the end. */
const PATIENT = { milliseconds: 1, clock: () => 0 };

const adviceFor = async ({ game }) =>
  advise(viewOf(game), await listsForGame(game, shelf), PATIENT);

describe("hints", () => {
  test("are the same whichever fitting word is the secret", async () => {
    const after = async (word) => adviceFor((await dealGame("wordie", { word })).play("wight"));
    expect(await after("night")).toEqual(await after("tight"));
  });

  test("use the list that the game was dealt from", async () => {
    const withPast = shelfOf({ past: ["pesto", "about"] });
    const answers = async (options) =>
      (await listsForGame((await dealGame("wordie", options, { shelf: withPast })).game, withPast))
        .answers;
    expect(await answers({})).toEqual(["about", "pesto"]);
    expect(await answers({ seed: "1" })).not.toContain("pesto");
    expect(await answers({ word: "zzzzz" })).toEqual([
      ...COMMON.filter((w) => w.length === 5),
      "pesto",
    ]);
  });

  test.each([
    ["wordie", {}, true],
    ["wordie", { hard: true, turns: 0 }, true],
    ["durdle", { strict: true }, true],
    ["wordie", { evil: true }, false],
    ["wordie", { boards: 8 }, false],
    ["hangman", {}, false],
  ])("win %s with %j when followed", async (name, options, proven) => {
    for (let seed = 0; seed < 8; seed++) {
      const session = await dealGame(name, { ...options, seed });
      while (viewOf(session.game).status === "playing") {
        const advice = await adviceFor(session);
        expect(advice.proven).toBe(proven);
        session.play(advice.guess);
      }
      expect(viewOf(session.game).status).toBe("won");
    }
  });
});

describe("a review", async () => {
  const lists = await listsForLength(5, shelf);
  const reviewed = (guesses, options = {}) =>
    review(readPlayedGame(guesses, options), lists, PATIENT);

  test("covers several boards, as best found", () => {
    const { turns } = reviewed("wight crane zzzzz night", { word: "crane,night" });
    expect(turns.map(({ marks }) => marks[0])).toEqual(["BBBBB", "GGGGG", null, null]);
    expect(turns[1]).toMatchObject({ chance: null, proven: false });
    expect(turns[2]).toMatchObject({ before: 1, best: "night", grade: 0 });
  });

  test.each([
    ["", {}, "no guesses to review"],
    ["crane word", {}, "this puzzle's words have 5"],
    ["crane perky about", { word: "perky" }, "Row 2 won the game"],
    ["about other which their there first would", {}, "7 guesses don't fit in 6 turns"],
  ])("of %j with %j is refused: %s", (guesses, options, message) => {
    expect(() => readPlayedGame(guesses, options)).toThrow(message);
  });
});

test("the lesson is a mistake that could be seen, before one that takes a memory of past answers", () => {
  const groups = [
    { chance: 0.6, words: "might" },
    { chance: 0.01, words: "night light" },
  ];
  const odds = { groups, knowledge: { kind: "current" } };
  const lists = { answers: ["might", "night", "light"], guesses: [], past: ["night"], odds };
  const { turns } = review(readPlayedGame("wight night lemon might", {}), lists, {
    anyWord: false,
  });
  const [used, seen] = [
    { ...turns[1], grade: 0 },
    { ...turns[2], grade: 30 },
  ];
  expect(lessonOf([turns[0], used, seen], 6, false)).toEqual({ code: "mistake", turn: 2 });
});
