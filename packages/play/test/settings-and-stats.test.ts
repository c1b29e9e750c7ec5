import { english as t } from "@wordie/messages";
import { expect, test } from "vitest";
import { choose, optionsFor, settingsOf, soundPreferences } from "../src/settings/settings.ts";
import { figuresOf, monthOf, movedDay } from "../src/stats/index.ts";

test("a menu has the options of its game and purpose", () => {
  expect(optionsFor("hangman", "game")).toEqual([
    "length",
    "guesses",
    "hints",
    "evil",
    "whole",
    "easy",
    "theme",
    "language",
  ]);
  expect(optionsFor("hangman", "daily")).toEqual(["language"]);
  expect(optionsFor("durdle", "daily")).toEqual(["turns", "hard", "strict", "language"]);
});

test("the usual number of turns follows the boards, and a limit that cannot be met is dropped", () => {
  const six = choose("wordie", {}, "turns", 6);
  const turnsOf = (chosen) =>
    settingsOf(t, "wordie", "game", chosen).find(({ name }) => name === "turns");
  expect(turnsOf(six)).toMatchObject({ value: 6, usual: 5 });
  expect(turnsOf(choose("wordie", six, "boards", 8))).toMatchObject({ value: 13, usual: 13 });
  expect(turnsOf(six).choices.at(-1)).toEqual({ value: 0, label: "No limit" });
  expect(choose("wordie", six, "turns", 5)).toEqual({});
});

test("one damaged preference costs no other, and a seed is not one", () => {
  expect(soundPreferences({ length: 99, hard: "on", seed: "7" })).toEqual({ hard: true });
  expect(soundPreferences(null)).toEqual({});
});

test("a month starts its weeks on Monday, and bars the days to come", () => {
  const month = monthOf("2026-03-20", "2026-03-09", new Map([["2026-03-02", { status: "won" }]]));
  expect(month.weeks.map((week) => week.map((cell) => cell?.date ?? ".").join(" "))).toMatchObject({
    0: ". . . . . . 1",
    5: "30 31 . . . . .",
    length: 6,
  });
  expect([month.weeks[1][0].status, ...month.weeks[2].slice(0, 2).map((d) => d.playable)]).toEqual([
    "won",
    true,
    false,
  ]);
  expect(month).toMatchObject({ hasEarlier: true, hasLater: false });
});

test.each([
  ["2026-03-31", { months: -1 }, "2026-02-28"],
  ["2026-01-03", { days: -7 }, "2026-01-01"],
  ["2026-03-31", { months: 1 }, "2026-04-10"],
])("from %s, %j is %s", (day, by, expected) => {
  expect(movedDay(day, by, "2026-04-10")).toBe(expected);
});

test("a long tail of wins shares the last bar, and Hangman's start from no miss", () => {
  const barsOf = (game, ...all) => {
    const won = { game, mode: "random", status: "won", startedAt: "", playedAt: "", secrets: [] };
    const summaries = all.map((turns, i) => ({ ...won, id: `game-${i}`, turns }));
    return figuresOf(t, summaries, game, "2026-03-09").bars;
  };
  expect(barsOf("durdle", 3, 12, 40).at(-1)).toEqual({ label: "12+", wins: 2, share: 1 });
  expect(barsOf("hangman", 2).map(({ label }) => label)).toEqual([..."012345"]);
});
