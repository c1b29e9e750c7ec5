import { viewOf } from "@wordie/core";
import {
  advise,
  listsForGame,
  listsForLength,
  readPlayedGame,
  readPuzzle,
  review,
  solve,
} from "@wordie/core/coach";
import { describe, expect, test } from "vitest";
import { dealGame, shelfOf } from "../../core/test/games.ts";
import {
  describeAdvice,
  describeChoice,
  describeReview,
  describeSolution,
  describeTurn,
  percent,
  english as t,
} from "../src/index.ts";

const shelf = shelfOf();
/** A clock that stands still: these lists are small enough to search to the end. */
const PATIENT = { milliseconds: 1, clock: () => 0 };

const USUAL = { anyWord: false };

const adviceFor = async ({ game }) =>
  advise(viewOf(game), await listsForGame(game, shelf), PATIENT);
const steps = (advice, count) =>
  Array.from({ length: count }, (_, i) => describeAdvice(t, advice, i + 1));

describe("hints", () => {
  test("come in steps: the words that fit, a letter, the guess", async () => {
    const session = (await dealGame("wordie", { word: "might" })).play("first", "light", "tight");
    expect(steps(await adviceFor(session), 3)).toEqual([
      "2 words still fit.",
      "A letter worth trying is N.",
      "The best possible guess is NIGHT. It should take 1.5 guesses, this one included.",
    ]);
  });

  test("say what a probe tests, the best word that could win, and a better obscure one", async () => {
    const session = (await dealGame("wordie", { word: "might" })).play("wight");
    const answers = ["night", "might", "light", "fight", "sight"];
    const familiar = [...answers, "lemon"];
    const lists = { answers, familiar, guesses: [...familiar, "flmns"] };
    const heard = [];
    const onProgress = (sofar) => heard.push(describeAdvice(t, sofar, 3));
    expect(
      describeAdvice(t, advise(viewOf(session.game), lists, { ...USUAL, onProgress }), 3),
    ).toBe(
      "The best familiar guess is LEMON. It is not a likely answer, but it tests L, M and N. " +
        "It should take 2.2 guesses, this one included. The best word that could win is FIGHT. " +
        "With any word allowed, now or later, FLMNS saves 0.2 guesses on average.",
    );
    expect(heard[0]).toMatch(/This may still change\.$/);
  });

  test("give the chance of winning when it is not certain", async () => {
    const session = (await dealGame("wordie", { word: "might", turns: 2 })).play("wight");
    expect(describeAdvice(t, await adviceFor(session), 3)).toContain(
      "Your chance of winning is 14%.",
    );
  });

  test("name a place when the guess has no new letter", async () => {
    const session = (await dealGame("wordie", { word: "there" })).play("other");
    const advice = advise(viewOf(session.game), { answers: ["there"], guesses: [] }, PATIENT);
    expect(describeAdvice(t, advice, 2)).toBe("Try T as the 1st letter.");
  });

  test("widen to the dictionary, and admit when nothing fits", async () => {
    const rare = await adviceFor((await dealGame("wordie", { word: "parry" })).play("perky"));
    expect(steps(rare, 1)[0]).toMatch(/^1 word still fits.*whole dictionary/);
    const unknown = await adviceFor((await dealGame("wordie", { word: "zzzky" })).play("perky"));
    expect(new Set(steps(unknown, 3))).toEqual(new Set(["No word that the coach knows fits."]));
  });

  test("count each open board, and play a certain word first", async () => {
    const session = (await dealGame("wordie", { word: "crane,night,catch,apple" })).play(
      "crane",
      "wight",
    );
    const advice = await adviceFor(session);
    expect(advice.fits).toEqual([null, 1, 1, 1]);
    expect(describeAdvice(t, advice, 1)).toMatch(
      /^Words that still fit: 1 on board 2, 1 on board 3 and/,
    );
    expect(describeAdvice(t, advice, 3)).toMatch(/^The best found guess is (NIGHT|CATCH|APPLE)\.$/);
  });

  test("in Hangman give the count, then the likeliest letter", async () => {
    const session = (await dealGame("hangman", { word: "match", hints: false })).play(
      "a",
      "h",
      "p",
    );
    expect(steps(await adviceFor(session), 2)).toEqual([
      "4 words still fit.",
      "The likeliest letter is T: it is in 100% of the words that fit.",
    ]);
    const unknown = await adviceFor(
      (await dealGame("hangman", { word: "ox", hints: false })).play("e"),
    );
    expect(describeAdvice(t, unknown, 2)).toBe("Try S, the commonest letter left.");
  });
});

describe("a review", async () => {
  const lists = await listsForLength(5, shelf);
  const reviewed = (guesses, options = {}) =>
    review(readPlayedGame(guesses, options), lists, USUAL);

  test("gives either of two last words the top grade; only the luck differs", () => {
    const ending = (guess) => reviewed(`first light tight ${guess}`, { word: "might" });
    const last = (guess) => ending(guess).turns[3];
    expect(last("might")).toMatchObject({
      before: 2,
      after: 0,
      grade: 100,
      luck: 0.75,
      best: "might",
    });
    expect(last("night")).toMatchObject({
      before: 2,
      after: 1,
      grade: 100,
      luck: 0.25,
      best: "night",
    });
    expect(describeTurn(t, last("night"), ending("night"))).toEqual({
      outcome: "2 words before, 1 word after: unlucky.",
      judgement: expect.stringMatching(/^NIGHT was the best possible guess\./),
    });
  });

  test("puts winning chances before speed", () => {
    const three = { answers: ["night", "might", "light"], guesses: ["lemon"] };
    const second = (guess) =>
      review(readPlayedGame(`wight ${guess}`, { word: "light", turns: 3 }), three, USUAL);
    const [quick, safe] = [second("night").turns[1], second("lemon").turns[1]];
    expect(quick.expected).toEqual({ played: 1.5, best: 2 });
    expect([quick.grade, safe.grade]).toEqual([11, 100]);
    expect(describeTurn(t, quick, second("night"))).toEqual({
      outcome: expect.stringContaining("NIGHT cut the chance of winning from 100% to 67%."),
      judgement:
        "The coach would have played LEMON. NIGHT, MIGHT and LIGHT all fitted _IGHT. " +
        "LEMON tests L, M and N at once. NIGHT tests only N.",
    });
  });

  test("does not put a small loss of chances as two equal figures", () => {
    const result = reviewed("parry firma perky");
    const turn = { ...result.turns[1], chance: { played: 0.9, best: 0.901 }, regret: 0.03 };
    expect(describeTurn(t, turn, result).outcome).toContain("FIRMA cost 0.03 guesses");
  });

  test("grades a word that we lack and a repeated guess, and names the clue ignored", () => {
    const result = reviewed("parry firma firma perky");
    expect(result.turns.map((turn) => turn.grade).slice(1)).toEqual([0, 0, 100]);
    expect(result.grade).toBe(0);
    expect(describeTurn(t, result.turns[1], result).judgement).toBe(
      "The coach would have played PERKY. FIRMA could not be the answer: " +
        "you already had a green P as the 1st letter. PERKY was the only likely word left.",
    );
  });

  test("shows the opening guess but leaves it out of the grade", () => {
    const { turns, grade } = reviewed("zzzzy perky", { word: "perky" });
    expect(turns[0].grade).toBeLessThan(100);
    expect(grade).toBe(turns[1].grade);
    expect(describeReview(t, reviewed("perky"))[0]).toMatch(/^Not graded, very lucky/);
  });

  test("adds a secret that is not a likely answer, and says so", () => {
    const result = reviewed("perky parry");
    expect(result.turns[1]).toMatchObject({ before: 1, grade: 100 });
    expect(describeReview(t, result)[1]).toContain("widened");
  });

  test("covers Hangman, by the chance of a hit", async () => {
    const { game } = (await dealGame("hangman", { word: "match", hints: false })).play(
      ..."ahpwtcm",
    );
    const result = review(game, await listsForGame(game, shelf), USUAL);
    const { turns } = result;
    expect(turns[3]).toMatchObject({ before: 4, after: 3, best: "t", grade: 25, marks: ["_a__h"] });
    expect(describeTurn(t, turns[3], result).judgement).toBe(
      "T was likelier to hit: T was in 4 of the 4 words that fitted, and W in 1.",
    );
    expect(turns.at(-1).after).toBe(0);
  });
});

test("a chance is never rounded to certain or to none", () => {
  expect([0, 0.001, 0.5, 0.994, 0.9999, 1].map((share) => percent(t, share))).toEqual([
    "0%",
    "under 1%",
    "50%",
    "99.4%",
    "99.9%",
    "100%",
  ]);
});

test("a solution says what its guess leads to, or why there is none", async () => {
  const lists = await listsForLength(5, shelfOf({ past: ["pesto", "might"] }));
  const solved = (rows, options = {}, more = {}) =>
    solve(readPuzzle(rows, options), lists, { milliseconds: Infinity, ...more });
  const said = (rows, options = {}) =>
    describeSolution(t, solve([readPuzzle(rows, options)], lists, USUAL));
  const valued = solved("wight:BGGGG", {}, { first: "NMRLS" });
  expect(describeChoice(t, valued, 7)).toBe("2.14 guesses on average, 3 at most");
  const last = solved("wight:BGGGG", { turns: 2 });
  expect(describeChoice(t, last, 7)).toBe("wins for 1 of 7 words, in 1 guess");
  expect(said("wight:BGGGG", { turns: 1 })).toBe("No turns are left. 7 words still fit.");
  expect(said("crane:BYYBB firma:GGGGG")).toBe("Solved: the word is FIRMA.");
  expect(said("perky:GBGBG")).toContain("whole dictionary");
});
