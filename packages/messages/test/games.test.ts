import { giveUp, takeHint, viewOf } from "@wordie/core";
import { expect, test } from "vitest";
import { dealGame, NOON } from "../../core/test/games.ts";
import { coachText } from "../generated/common/areas.js";
import {
  describeCountdown,
  describeEnd,
  describeRules,
  goalOf,
  ordinal,
  shareOf,
  speakKnowledge,
  speakRow,
  english as t,
} from "../src/index.ts";

test("a shared daily has its number, turns, hard mode and hints, and no letters", async () => {
  const session = (await dealGame("wordie", { daily: "2026-01-02", hard: true })).play("crane");
  session.game = takeHint(session.game, NOON);
  expect(shareOf(t, session.play("perky").game)).toEqual({
    grid: "Wordie #2 2/5 (hard mode, 1 hint)\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩",
    words: [
      "Wordie #2: won in 2 of 5 turns (hard mode, 1 hint).",
      "Guess 1: 0 in place, 2 elsewhere.",
      "Guess 2: 5 in place, 0 elsewhere.",
    ].join("\n"),
  });
  expect(shareOf(t, session.game, true).grid).toContain("⬛🟦⬛⬛🟦\n🟧🟧🟧🟧🟧");
});

test("boards are shared side by side, and Hangman as hits and misses", async () => {
  const boards = (await dealGame("durdle", { word: "crane,perky" })).play("crane", "night");
  expect(shareOf(t, giveUp(boards.game, NOON))).toEqual({
    grid: "Durdle X/∞ (2 boards)\n\n🟩🟩🟩🟩🟩 ⬛🟨⬛⬛🟨\n⬜⬜⬜⬜⬜ ⬛⬛⬛⬛⬛",
    words:
      "Durdle: lost after 2 turns (2 boards).\nBoard 1: solved on guess 1.\nBoard 2: not solved.",
  });
  const hangman = (await dealGame("hangman", { word: "ox" })).play("o", "e", "x");
  expect(shareOf(t, hangman.game)).toEqual({
    grid: "Hangman 1/8 misses\n\n🟩⬛🟩",
    words: "Hangman: won with 1 miss.\nhit, miss, hit",
  });
});

test("the first screen says five turns", async () => {
  const { rules } = (await dealGame("wordie")).game;
  expect(goalOf(t, rules)).toBe("Guess the five-letter word in five turns.");
  expect(describeRules(t, { ...rules, turns: null, strict: true, rule: "durdle" })).toEqual([
    "5 letters",
    "no turn limit",
    "strict mode",
    "Durdle rule",
  ]);
});

test.each([
  ["durdle", { word: "perky" }, ["crane", "perky"], "You won! You found PERKY in 2 guesses."],
  ["wordie", { word: "perky", turns: 1 }, ["crane"], "Game over. The word was PERKY."],
  ["hangman", { word: "ox" }, ["o", "x"], "Congratulations, you won!"],
  [
    "hangman",
    { word: "apple", guesses: 1 },
    ["z"],
    "Sorry, you ran out of guesses. The word was apple.",
  ],
])("%s with %j after %j ends: %s", async (name, options, guesses, message) => {
  expect(describeEnd(t, viewOf((await dealGame(name, options)).play(...guesses).game))).toBe(
    message,
  );
});

test("a row, and all that is known, can be heard", async () => {
  const view = viewOf(
    (await dealGame("wordie", { word: "perky" })).play("crane", "speed", "parry").game,
  );
  expect(speakRow(t, view.boards[0].rows[0])).toBe(
    "C absent, R elsewhere, A absent, N absent, E elsewhere",
  );
  expect(speakKnowledge(t, view)).toBe(
    "In place: P 1st, R 3rd and Y 5th. Elsewhere: E (not 3rd, 4th or 5th). Absent: A, C, D, N and S. 2 turns left.",
  );
  const hangman = (await dealGame("hangman", { word: "ox", hints: false })).play("o", "e");
  expect(speakKnowledge(t, viewOf(hangman.game))).toBe("O, blank. Absent: E. 7 guesses left.");
});

test("numbers read as English", () => {
  expect([1, 1234567].map((count) => coachText(t).fit({ count }))).toEqual([
    "1 word still fits.",
    "1,234,567 words still fit.",
  ]);
  expect([1, 2, 3, 4, 11, 21].map((place) => ordinal(t, place)).join()).toBe(
    "1st,2nd,3rd,4th,11th,21st",
  );
  expect([-5, 999, 90_061_000].map(describeCountdown)).toEqual([
    "00:00:00",
    "00:00:01",
    "25:01:01",
  ]);
});
