import { expect, test } from "vitest";
import {
  advise,
  readPlayedGame,
  readPuzzle,
  review,
  searchSpaceFor,
  solve,
} from "../src/coach/index.ts";
import { unsupportedIn } from "../src/coach/puzzle/supported-rules.ts";
import { viewOf } from "../src/index.ts";

const lists = { answers: ["crane", "perky"], guesses: ["crane", "perky"] };

test("an unsupported switch counts only when it is on", () => {
  const table = { hard: "supported", lying: "unsupported" } as const;
  expect(unsupportedIn(table, { hard: true, lying: true })).toBe("lying");
  expect(unsupportedIn(table, { hard: true, lying: false })).toBeUndefined();
  expect(unsupportedIn(table, { hard: true })).toBeUndefined();
});

test("under a way of scoring that it does not support, the coach says so and does not answer", () => {
  const known = readPlayedGame("crane", { word: "perky" });
  const game = { ...known, rules: { ...known.rules, rule: "counts" } };
  const puzzle = { ...readPuzzle(""), rule: "counts" };
  const calls = [
    () => advise({ ...viewOf(known), rules: game.rules }, lists),
    () => review(game, lists),
    () => solve(puzzle, lists),
    () => searchSpaceFor(puzzle, lists),
  ];
  const message = expect.stringContaining('cannot allow for the option "rule counts"');
  for (const call of calls) {
    expect(call).toThrow(expect.objectContaining({ code: "unsupported-rule", message }));
  }
});
