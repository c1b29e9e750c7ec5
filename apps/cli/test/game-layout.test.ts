import { stripVTControlCharacters } from "node:util";
import { viewOf } from "@wordie/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawGame } from "../src/features/game/screen/frame.ts";
import { paletteFor } from "../src/ui/palette.ts";
import { gameOf } from "./support/games.ts";

const PANEL = ["", "message", "", "", "keys"];
const TERMINAL = { columns: 80, rows: 24 };

function draw({ game, boards, length, turns, played, colour }, size) {
  const word = (n: number) => "abcdefghijklmnopqrstuvw".repeat(3).slice(n % 23, (n % 23) + length);
  const secrets = Array.from({ length: boards }, (_, i) => `x${word(i).slice(1)}`);
  const guesses = Array.from({ length: Math.min(played, (turns ?? 99) - 1) }, (_, i) => word(i));
  const rules = { game, boards, length, turns };
  const entry = { typed: "zz", turned: Infinity, scrolled: 0 };
  const record = gameOf(secrets.join(), guesses.join(" "), { rules });
  return drawGame(
    { ...record, view: viewOf(record) },
    entry,
    PANEL,
    size,
    paletteFor({}, colour ? 8 : 1),
  ).map(stripVTControlCharacters);
}

const games = fc.record({
  game: fc.constantFrom("wordie", "durdle"),
  boards: fc.constantFrom(1, 2, 4, 8),
  length: fc.integer({ min: 4, max: 11 }),
  turns: fc.option(fc.integer({ min: 1, max: 20 })),
  played: fc.nat(40),
  colour: fc.boolean(),
});

function expectToFit(lines: string[], { columns, rows }) {
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(lines.filter((line) => line.length > columns)).toEqual([]);
}

test("in 80x24 every word game shows the row being typed and a keyboard for each board", () => {
  const property = fc.property(games, (game) => {
    const lines = draw(game, TERMINAL);
    expectToFit(lines, TERMINAL);
    expect(lines.join("\n")).toMatch(/Z[^A-Z\n]*Z/);
    // No guess has an X, so each one on the screen is a key.
    expect(lines.slice(1).join("").match(/x/gi)).toHaveLength(game.boards);
    expect(lines.at(-1).trim()).toBe("keys");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("nothing is drawn outside a window of any size", () => {
  const sizes = fc.record({
    columns: fc.integer({ min: 24, max: 250 }),
    rows: fc.integer({ min: 6, max: 80 }),
  });
  const property = fc.property(games, sizes, (game, size) => expectToFit(draw(game, size), size));
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([true, false])("all 13 turns of 8 boards are in view in 80x24, colour %s", (colour) => {
  const game = { game: "wordie", boards: 8, length: 5, turns: 13, played: 12, colour };
  expect(draw(game, TERMINAL).join("\n")).not.toContain("↑↓");
});

test.each([2, 13, 14, 20, 21, 30])(
  "a Hangman word of %i letters fits 80x24 with its gallows",
  (length) => {
    const rules = { game: "hangman", guesses: 26, hints: false, evil: false };
    const game = gameOf("a".repeat(length), [..."bcdefghijklmnopqrstuvwxy"].join(" "), { rules });
    const entry = { typed: "", turned: Infinity, scrolled: 0 };
    const lines = drawGame(
      { ...game, view: viewOf(game) },
      entry,
      PANEL,
      TERMINAL,
      paletteFor({}, 1),
    );
    expectToFit(lines, TERMINAL);
    expect(lines.join("\n")).toMatch(/\(o\.o\).*2 guesses left.* Z /s);
  },
);
