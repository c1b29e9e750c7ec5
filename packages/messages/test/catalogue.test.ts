import { GAMES, setUp } from "@wordie/core";
import { presetOf, RULE_OPTION_NAMES } from "@wordie/core/rules";
import { expect, test } from "vitest";
import { errorOf, TODAY } from "../../core/test/games.ts";
import {
  describeError,
  describeRules,
  instructionsFor,
  nameOfGame,
  optionWording,
  english as t,
} from "../src/index.ts";

test("every game and every option has a name of its own", () => {
  const names = [
    ...GAMES.map((game) => nameOfGame(t, game)),
    ...RULE_OPTION_NAMES.map((name) => optionWording(t, name).label()),
  ];
  expect(new Set(names).size).toBe(GAMES.length + RULE_OPTION_NAMES.length);
});

test("an option is named and explained only where it is not the game's own", () => {
  for (const game of GAMES) {
    const { rules } = setUp(game, {}, TODAY);
    expect(describeRules(t, rules)).toHaveLength(presetOf(game).kind === "words" ? 2 : 1);
  }
  const { rules } = setUp("wordie", { hard: true, strict: true, evil: true }, TODAY);
  expect(describeRules(t, rules).slice(2)).toEqual(["strict mode", "evil host"]);
  expect(instructionsFor(t, rules).slice(2)).toEqual([
    expect.stringMatching(/^Strict mode/),
    expect.stringMatching(/^The evil host/),
  ]);
});

test("an error is worded from its code, also after leaving a worker", () => {
  const { name, coded } = errorOf(() => setUp("wordie", { boards: 3 }, TODAY));
  expect(describeError(t, structuredClone({ name, coded, message: "" }))).toBe(
    'Boards must be 1, 2, 4 or 8, not "3".',
  );
});
