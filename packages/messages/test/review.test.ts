import {
  listsForGame,
  listsForLength,
  readPlayedGame,
  review as reviewGame,
} from "@wordie/core/coach";
import { expect, test } from "vitest";
import { dealGame, shelfOf } from "../../core/test/games.ts";
import {
  describeLeft,
  describeLesson,
  describeOwnGame,
  describeResult,
  describeTurn,
  shareOfReview,
  english as t,
} from "../src/index.ts";

const shelf = shelfOf();
const USUAL = { anyWord: false };
const builtIn = await listsForLength(5, shelf);
const FAMILY = { answers: ["night", "light", "fight", "might"], guesses: ["final"] };

const reviewed = (guesses, options = {}, lists = builtIn) =>
  reviewGame(readPlayedGame(guesses, options), lists, USUAL);
const said = (review, turn) => Object.values(describeTurn(t, review.turns[turn], review)).join(" ");

test("a review opens with the result and one lesson, and ends with the coach's game", () => {
  const review = reviewed("wight night light might", {}, FAMILY);
  expect([
    describeResult(t, review),
    describeLesson(t, review),
    describeOwnGame(t, review),
  ]).toEqual([
    "Won in 4 guesses.",
    "Look again at guess 2, NIGHT. 4 words ended in IGHT. FINAL tests F, N and L at once.",
    "The coach, without seeing the answer, won in 2: FINAL, MIGHT.",
  ]);
  expect(describeLeft(t, review.turns[2], review)).toEqual(["LIGHT, FIGHT, MIGHT"]);
});

test("a good probe is praised, not told that it could not be the secret", () => {
  const review = reviewed("wight final might", {}, FAMILY);
  expect(review.turns[1].ignored).not.toBeNull();
  expect(said(review, 1)).not.toContain("could not be the secret");
  expect(describeLesson(t, review)).toMatch(/^Guess 2, FINAL, was well chosen/);
});

test.each([
  [
    "nymph",
    "NYMPH spent a place on Y, which was in none of the 6 words; FLINT tries I, which was in 4.",
  ],
  ["mamma", "FLINT tries 4 new letters, and MAMMA only 1."],
])("%s is told what it lacked in letters", (guess, tip) => {
  const answers = ["flint", "flute", "field", "unlit", "blend", "blimp"];
  const lists = { answers, guesses: [] };
  expect(said(reviewed(`oozal ${guess}`, { word: "field" }, lists), 1)).toContain(tip);
});

test("a poor choice that won is not called a mistake to look at again", () => {
  expect(describeLesson(t, reviewed("wight night", { turns: 3 }, FAMILY))).toBe(
    "Guess 2, NIGHT, paid off, but the odds favoured another word. " +
      "4 words ended in IGHT. FINAL tests F, N and L at once.",
  );
});

test("the lesson says when a guess has been an answer before", () => {
  const groups = [
    { chance: 0.6, words: "might" },
    { chance: 0.01, words: "night light" },
  ];
  const odds = { groups, knowledge: { kind: "current" } };
  const lists = { answers: ["might", "night", "light"], guesses: [], past: ["night"], odds };
  const review = reviewed("wight night might", {}, lists);
  expect(describeLesson(t, review)).toContain("NIGHT has been an answer before");
});

test("a guess that breaks hard mode is named as such, and is never the best", () => {
  const review = reviewed("wight final might", { hard: true }, FAMILY);
  expect(review.turns[1]).toMatchObject({ grade: 0, best: "night" });
  expect(describeLesson(t, review)).toContain("It breaks hard mode: the 3rd letter must be G.");
});

test("on several boards, the guess that lost the game is named", () => {
  const review = reviewed("about other salet crane", { word: "crane,perky", turns: 4 });
  expect(describeLesson(t, review)).toBe(
    "Guess 3, SALET, lost the game: it left more boards than turns. " +
      "No turn was left to spare, so the guess had to solve a board.",
  );
  expect(review.turns[3].counts).toBe(false);
  expect(said(review, 3)).toMatch(/luck\w*\. The game could no longer be won/);
});

test("against the evil host there is no luck, only the largest group", async () => {
  const { game } = (await dealGame("wordie", { evil: true })).play("wight", "salet");
  const review = reviewGame(game, await listsForGame(game, shelf), USUAL);
  expect([review.luck, ...review.turns.map(({ luck }) => luck)]).toEqual([null, null, null]);
  expect(said(review, 1)).toContain(`largest group: ${review.turns[1].after} words after SALET`);
  expect(describeOwnGame(t, review)).toContain("won in");
});

test("Hangman shows its free hints", async () => {
  const { game } = (await dealGame("hangman", { word: "match" })).play("z");
  const review = reviewGame(game, await listsForGame(game, shelf), USUAL);
  expect(said(review, 0)).toContain(
    `A free hint then ruled out ${game.moves[0].hint.toUpperCase()}.`,
  );
});

test("what is shared has the squares and the grades, and no letter of the game", () => {
  expect(shareOfReview(t, reviewed("wight final might", {}, FAMILY)).split("\n")).toEqual([
    "Wordie review: Won in 3 guesses. Skill 100/100",
    "",
    "⬛🟩🟩🟩🟩",
    "⬛🟩⬛⬛⬛ 100",
    "🟩🟩🟩🟩🟩",
  ]);
});

test("luck goes by the words left, however likely they are", () => {
  const groups = [
    { chance: 0.6, words: "louse" },
    { chance: 0.2, words: "lousy louis" },
  ];
  const odds = { groups, knowledge: { kind: "current" } };
  const lists = { answers: ["louse", "lousy", "louis"], guesses: ["loupe"], odds };
  expect(said(reviewed("loupe lousy", {}, lists), 0)).toContain("2 words after: unlucky");
});
