import { GAMES, setUp } from "@wordie/core";
import { alphabetOf, keyboardOf, LANGUAGES, LAYOUTS } from "@wordie/core/rules";
import { english as t } from "@wordie/messages";
import { expect, test } from "vitest";
import {
  choose,
  namedGames,
  optionsFor,
  remember,
  settingsOf,
  soundPreferences,
} from "../src/settings/index.ts";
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

test("several boards are remembered only where they leave the difficulty alone", () => {
  expect(remember({}, { boards: 4 }, ["boards"])).toEqual({ boards: 4 });
  expect(remember({ hard: true }, { boards: 4 }, ["boards"])).toEqual({ hard: true });
  expect(remember({ turns: 6 }, { boards: 4 }, ["boards"])).toEqual({ turns: 6 });
  expect(remember({ boards: 4 }, { turns: 6 }, ["turns"])).toEqual({ turns: 6 });
  const together = { boards: 4, turns: 12 };
  expect(remember({ boards: 4 }, together, ["turns"])).toEqual(together);
});

test("every named game can be set up, and takes only a difficulty that suits it", () => {
  const liked = { hard: true, turns: 6, length: 9 };
  const rulesOf = (game, language) =>
    namedGames(t, game, liked, language).map(
      ({ request }) => setUp(game, request.options, "2026-03-09", request.preferences).rules,
    );
  expect(rulesOf("wordie")).toMatchObject([
    { length: 5, turns: 6, hard: true },
    { boards: 4, turns: 9, hard: false },
    { length: 7, turns: 6, hard: true },
    { evil: true, turns: null },
  ]);
  expect(GAMES.map((game) => rulesOf(game).length)).toEqual([4, 4, 3]);
  expect(GAMES.map((game) => rulesOf(game, "de").length)).toEqual([4, 4, 2]);
});

test.each(LANGUAGES)("every layout has each letter of %s once, and room for Enter", (language) => {
  const { rules } = setUp("wordie", { language }, "2026-03-09");
  for (const layout of LAYOUTS) {
    const lines = keyboardOf(rules, layout);
    expect([...lines.join("")].sort()).toEqual([...alphabetOf(rules)].sort());
    expect(lines[0]).toMatch(RegExp(`^${layout === "alphabetical" ? "aä?bc" : layout}`));
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(11);
    expect(lines[2].length).toBeLessThanOrEqual(7);
  }
});
