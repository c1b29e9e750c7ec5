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
  tilesOf,
} from "../src/index.ts";

const shelf = shelfOf();
const USUAL = { anyWord: false };
const builtIn = await listsForLength(5, shelf);
const FAMILY = { answers: ["night", "light", "fight", "might"], guesses: ["final"] };
const IGHT =
  "NIGHT, LIGHT, FIGHT and MIGHT all fitted _IGHT. FINAL tests F, N and L at once. NIGHT tests only N.";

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
    `At guess 2, FINAL was better than NIGHT. ${IGHT}`,
    "The coach, without seeing the answer, won in 2: FINAL, MIGHT.",
  ]);
  expect(describeLeft(t, review.turns[2], review)).toEqual(["LIGHT, FIGHT, MIGHT"]);
});

test("a good probe is praised, not told that it could not be the secret", () => {
  const review = reviewed("wight final might", {}, FAMILY);
  expect(review.turns[1].ignored).not.toBeNull();
  expect(said(review, 1)).not.toContain("could not be the answer");
  expect(describeLesson(t, review)).toMatch(/^Well played. At guess 2, FINAL was the coach's/);
});

test.each([
  ["nymph", "NYMPH could not be the answer: it leaves out the L that you had found."],
  ["mamma", "MAMMA used A again, though that letter was already grey."],
])("%s is told what it lacked in letters", (guess, tip) => {
  const answers = ["flint", "flute", "field", "unlit", "blend", "blimp"];
  const lists = { answers, guesses: [] };
  expect(said(reviewed(`oozal ${guess}`, { word: "field" }, lists), 1)).toContain(tip);
});

test("each sentence names its subject", () => {
  expect(describeLesson(t, reviewed("stare cloud pinky think thing"))).toBe(
    "At guess 4, THING was better than THINK. " +
      "THINK could not be the answer: K was already grey. THING was the only likely word left.",
  );
});

test("the advice is only called likelier than a rare guess, as it may be rare too", () => {
  const review = reviewed("fezzy jello velum", {}, { answers: ["velum"], guesses: ["jello"] });
  expect(describeLesson(t, review)).toContain(
    "JELLO fitted the clues, but is an unlikely answer. VELUM fitted too, and was likelier.",
  );
});

test("words are named as they are written, on tiles too where they fit", () => {
  const written = new Map([
    ["razon", "razón"],
    ["icecream", "ice cream"],
  ]);
  const review = reviewed("razas rayon razon", {}, { answers: ["razon"], guesses: [], written });
  expect(describeLesson(t, review)).toMatch(/RAZÓN was better.*RAZÓN was the only/);
  expect(["razon", "icecream"].map((word) => tilesOf(word, review))).toEqual(["razón", "icecream"]);
});

test("a poor choice that won is not called a mistake to look at again", () => {
  expect(describeLesson(t, reviewed("wight night", { turns: 3 }, FAMILY))).toBe(
    `At guess 2, NIGHT paid off, but FINAL was the better bet. ${IGHT}`,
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
  expect(describeLesson(t, review)).toContain("FINAL breaks hard mode: the 3rd letter must be G.");
});

test("on several boards, the guess that lost the game is named", () => {
  const review = reviewed("about other salet crane", { word: "crane,perky", turns: 4 });
  expect(describeLesson(t, review)).toMatch(
    /^Guess 3, SALET, lost the game.*would have played [A-Z]+\. No turn was left to spare, and SALET/,
  );
  expect(review.turns[3].counts).toBe(false);
  expect(said(review, 3)).toMatch(/luck\w*\. The game could no longer be won/);
});

test("against the evil host there is no luck, only the largest group", async () => {
  const { game } = (await dealGame("wordie", { evil: true })).play("wight", "salet");
  const review = reviewGame(game, await listsForGame(game, shelf), USUAL);
  expect([review.luck, ...review.turns.map(({ luck }) => luck)]).toEqual([null, null, null]);
  expect(said(review, 1)).toContain(
    `as many words as it can: ${review.turns[1].after} words after SALET`,
  );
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
