import { viewOf } from "@wordie/core";
import {
  advise,
  listsForGame,
  listsForLength,
  readPlayedGame,
  readPuzzle,
  solve,
} from "@wordie/core/coach";
import { gradeGame as review } from "@wordie/core/coach/internal";
import { describe, expect, test } from "vitest";
import { shelfOf, sitDown } from "../../core/test/table.ts";
import {
  describeAdvice,
  describeChoice,
  describeReview,
  describeSolution,
  describeTurn,
  percent,
} from "../src/index.ts";

const shelf = shelfOf();
/** A clock that stands still: these lists are small enough to search to the end. */
const PATIENT = { milliseconds: 1, clock: () => 0 };

const adviceFor = async ({ game }) =>
  advise(viewOf(game), await listsForGame(game, shelf), PATIENT);
const steps = (advice, count) =>
  Array.from({ length: count }, (_, i) => describeAdvice(advice, i + 1));

describe("hints", () => {
  test("come in steps: the words that fit, a letter, the guess", async () => {
    const table = (await sitDown("wordie", { word: "might" })).play("first", "light", "tight");
    expect(steps(await adviceFor(table), 3)).toEqual([
      "2 words still fit.",
      "A letter worth trying is N.",
      "The best possible guess is NIGHT. It should take 1.5 guesses, this one included.",
    ]);
  });

  test("give the chance of winning when it is not certain", async () => {
    const table = (await sitDown("wordie", { word: "might", turns: 2 })).play("wight");
    expect(describeAdvice(await adviceFor(table), 3)).toContain("Your chance of winning is 14%.");
  });

  test("name a place when the guess has no new letter", async () => {
    const table = (await sitDown("wordie", { word: "there" })).play("other");
    const advice = advise(viewOf(table.game), { answers: ["there"], guesses: [] }, PATIENT);
    expect(describeAdvice(advice, 2)).toBe("Try T as the 1st letter.");
  });

  test("widen to the dictionary, and admit when nothing fits", async () => {
    const rare = await adviceFor((await sitDown("wordie", { word: "parry" })).play("perky"));
    expect(steps(rare, 1)[0]).toMatch(/^1 word still fits.*whole dictionary/);
    const unknown = await adviceFor((await sitDown("wordie", { word: "zzzky" })).play("perky"));
    expect(new Set(steps(unknown, 3))).toEqual(new Set(["No word that the coach knows fits."]));
  });

  test("count each open board, and play a certain word first", async () => {
    const table = (await sitDown("wordie", { word: "crane,night,catch,apple" })).play(
      "crane",
      "wight",
    );
    const advice = await adviceFor(table);
    expect(advice.fits).toEqual([null, 1, 1, 1]);
    expect(describeAdvice(advice, 1)).toMatch(
      /^Words that still fit: 1 on board 2, 1 on board 3 and/,
    );
    expect(describeAdvice(advice, 3)).toMatch(/^The best found guess is (NIGHT|CATCH|APPLE)\.$/);
  });

  test("in Hangman give the count, then the likeliest letter", async () => {
    const table = (await sitDown("hangman", { word: "match", hints: false })).play("a", "h", "p");
    expect(steps(await adviceFor(table), 2)).toEqual([
      "4 words still fit.",
      "The likeliest letter is T: it is in 100% of the words that fit.",
    ]);
    const unknown = await adviceFor(
      (await sitDown("hangman", { word: "ox", hints: false })).play("e"),
    );
    expect(describeAdvice(unknown, 2)).toBe("Try S, the commonest letter left.");
  });
});

describe("a review", async () => {
  const lists = await listsForLength(5, shelf);
  const reviewed = (guesses, options = {}) =>
    review(readPlayedGame(guesses, options), lists, PATIENT);

  test("gives either of two last words the top grade; only the luck differs", () => {
    const last = (guess) => reviewed(`first light tight ${guess}`, { word: "might" }).turns[3];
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
    expect(describeTurn(last("night"), "words")).toEqual([
      "2 words before, 1 word after: unlucky.",
      "The best possible guess.",
    ]);
  });

  test("puts winning chances before speed", () => {
    const three = { answers: ["night", "might", "light"], guesses: ["lemon"] };
    const second = (guess) =>
      review(readPlayedGame(`wight ${guess}`, { word: "light", turns: 3 }), three, PATIENT)
        .turns[1];
    const [quick, safe] = [second("night"), second("lemon")];
    expect(quick.expected).toEqual({ played: 1.5, best: 2 });
    expect([quick.grade, safe.grade]).toEqual([39, 100]);
    expect(describeTurn(quick, "words")[1]).toBe(
      "The best possible guess was LEMON. Yours cut the chance of winning from 100% to 67%.",
    );
  });

  test("does not put a small loss of chances as two equal figures", () => {
    const turn = {
      ...reviewed("parry firma perky").turns[1],
      chance: { played: 0.9, best: 0.901 },
    };
    expect(describeTurn(turn, "words")[1]).toContain("of winning slightly, from about 90%.");
  });

  test("grades a word that we lack and a repeated guess, and names the clue ignored", () => {
    const { turns, grade } = reviewed("parry firma firma perky");
    expect(turns.map((turn) => turn.grade).slice(1)).toEqual([60, 60, 100]);
    expect(grade).toBe(73);
    expect(describeTurn(turns[1], "words").slice(1)).toEqual([
      "The best possible guess was PERKY. Yours cost 1 guess on average.",
      "It could not be the secret: the 1st letter must be P.",
    ]);
  });

  test("shows the opening guess but leaves it out of the grade", () => {
    const { turns, grade } = reviewed("zzzzy perky", { word: "perky" });
    expect(turns[0].grade).toBeLessThan(100);
    expect(grade).toBe(turns[1].grade);
    expect(describeReview(reviewed("perky"))[0]).toMatch(/^Not graded, very lucky/);
  });

  test("adds a secret that is not a likely answer, and says so", () => {
    const result = reviewed("perky parry");
    expect(result.turns[1]).toMatchObject({ before: 1, grade: 100 });
    expect(describeReview(result)[1]).toContain("widened");
  });

  test("covers Hangman, by the chance of a hit", async () => {
    const { game } = (await sitDown("hangman", { word: "match", hints: false })).play(..."ahpwtcm");
    const { turns } = review(game, await listsForGame(game, shelf), PATIENT);
    expect(turns[3]).toMatchObject({ before: 4, after: 3, best: "t", grade: 25, marks: ["_a__h"] });
    expect(describeTurn(turns[3], "hangman")[1]).toBe("T was likelier to hit: 100% against 25%.");
    expect(turns.at(-1).after).toBe(0);
  });
});

test("a chance is never rounded to certain or to none", () => {
  expect([0, 0.001, 0.5, 0.994, 0.9999, 1].map(percent)).toEqual([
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
  const valued = solved("wight:BGGGG", {}, { first: "NMRLS" });
  expect(describeChoice(valued, 7)).toBe("2.14 guesses on average, 3 at most");
  const last = solved("wight:BGGGG", { turns: 2 });
  expect(describeChoice(last, 7)).toBe("wins for 1 of 7 words, in 1 guess");
  const none = solved("wight:BGGGG", { turns: 1 });
  expect(describeSolution(none)).toBe("No turns are left. 7 words still fit.");
  expect(describeSolution(solved("crane:BYYBB firma:GGGGG"))).toBe("Solved: the word is FIRMA.");
  expect(describeSolution(solved("perky:GBGBG"))).toContain("whole dictionary");
});
