import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  advise,
  puzzlesFrom,
  readPlayedGame,
  readPuzzle,
  review,
  solve,
} from "../src/coach/index.ts";
import { score, viewOf } from "../src/index.ts";
import { errorOf, listOf, wordOf } from "./games.ts";

const USUAL = { anyWord: false };
const PATIENT = { milliseconds: 1, clock: () => 0 };
const answers = ["night", "might", "light", "fight", "sight"];
const familiar = [...answers, "lemon"];
const lists = { answers, familiar, guesses: [...familiar, "flmns", "bight"] };

test("programs keep the optimum, and people are told a familiar word", () => {
  expect(solve(readPuzzle("wight:BGGGG"), lists, PATIENT)).toMatchObject({
    guess: "flmns",
    total: 10,
    proven: true,
    advice: "lemon",
    rarer: ["bight"],
  });
  const [, turn] = review(readPlayedGame("wight lemon might"), lists, PATIENT).turns;
  expect(turn).toMatchObject({ advice: "lemon", grade: 100, best: "flmns", left: answers });
  expect(turn.expected).toEqual({ played: 2.2, best: 2 });
});

test("a hint, solve and a review agree, in familiar words, however fast the clock runs", () => {
  const words = fc.record({ all: listOf(4, "abcde"), opening: wordOf(4, "abcde") });
  fc.assert(
    fc.property(words, ({ all, opening }) => {
      const answers = all.slice(0, all.length >> 1);
      const known = { answers, familiar: answers, guesses: all };
      const [word] = answers;
      fc.pre(opening !== word);
      const game = readPlayedGame(opening, { word });
      const puzzle = readPuzzle(`${opening}:${score(opening, word)}`);
      const hint = advise(viewOf(game), known, PATIENT).guess;
      const hurried = solve([puzzle], known, { ...USUAL, dictionaryMilliseconds: 0 });
      const graded = review(readPlayedGame(`${opening} ${word}`), known, USUAL);
      expect([hurried.recommendation.advice.guess, graded.turns[1].advice]).toEqual([hint, hint]);
      expect(answers).toContain(hint);
      expect(graded.coach.at(-1)).toBe(word);
    }),
    { numRuns: 25 },
  );
});

describe("grades", () => {
  const graded = (guesses, options = {}, on = lists) =>
    review(readPlayedGame(guesses, options), on, PATIENT);

  test("leave out a forced move, and put a wasted turn at zero", () => {
    const { turns, grade, result } = graded("wight zzzzz lemon might");
    expect(turns.map(({ forced }) => forced)).toEqual([false, false, false, true]);
    expect([turns[1].grade, turns[2].grade, grade, result]).toEqual([0, 100, 50, "won"]);
  });

  test("give no credit for a last pick among equals", () => {
    const { turns, grade } = graded("wight zzzzz might", { turns: 3 });
    expect([turns[2].before, turns[2].forced, grade]).toEqual([5, true, 0]);
  });

  test("take only a sliver for a sliver of winning chance", () => {
    const groups = [
      { chance: 0.49, words: "night might" },
      { chance: 0.01, words: "light" },
    ];
    const three = {
      answers: ["night", "might", "light"],
      guesses: ["lemon"],
      odds: { groups, knowledge: {} },
    };
    const [, turn] = graded("wight night", { word: "might", turns: 3 }, three).turns;
    expect(turn.chance.played).toBeLessThan(turn.chance.best);
    expect(turn.grade).toBeGreaterThan(90);
  });

  test("come with a result for a game that was lost or left", () => {
    expect(graded("wight night", { word: "might", turns: 2 }).result).toBe("lost");
    expect(graded("wight night", { word: "might" }).result).toBe("unfinished");
  });
});

test("the coach's own game does not know the secret", () => {
  expect(review(readPlayedGame("bight"), lists, PATIENT).coach.length).toBeGreaterThan(2);
  expect(review(readPlayedGame("zight"), lists, PATIENT).coach).not.toContain("zight");
});

describe("several boards", () => {
  const solved = (rows, options = {}) => solve(puzzlesFrom(rows, options), lists, USUAL);

  test("take marks for each board that is unsolved, and play a certain word first", () => {
    const rows = "night:GGGGG,BGGGG,BGGGG,BGGGG lemon:BBYBB,BBBBB,GBBBB";
    const { boards, recommendation } = solved(rows);
    expect(boards.map(({ words }) => words)).toEqual([
      ["night"],
      ["might"],
      ["fight", "sight"],
      ["light"],
    ]);
    expect(["might", "light"]).toContain(recommendation.advice.guess);
    expect(puzzlesFrom(rows)[0].turns).toBe(9);
  });

  test.each([
    ["night:BGGGG", { boards: 2 }, "Row 1 needs marks for each of the 2 unsolved boards"],
    ["night:GGGGG,BGGGG might:BGGGG,GGGGG", {}, "Row 2 needs marks for the one unsolved board"],
    ["night:BGGGG,GGGGY", {}, "Board 2: Row 1 (night:GGGGY) is impossible"],
    ["night:BGGGG,BGGGG", { hard: true }, "cannot combine"],
  ])("%s with %j is refused", (rows, options, message) => {
    expect(errorOf(() => solved(rows, options)).message).toContain(message);
  });
});
