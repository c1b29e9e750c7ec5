import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listsForLength, readPuzzle, solve } from "../src/coach/index.ts";
import { score, WordieError } from "../src/index.ts";
import { CONTROLS, errorOf, shelfOf, wordOf } from "./games.ts";

const lists = await listsForLength(5, shelfOf({ past: ["pesto", "might"] }));
const solved = (rows, options = {}, more = {}) =>
  solve(readPuzzle(rows, options), lists, { milliseconds: Infinity, ...more });

describe("rows", () => {
  test.each([
    "crane:BYBBG salet:GBBYB",
    "CRANE:bybbg, Salet=gbbyb",
    "crane ⬛🟨⬛⬛🟩\r\nsalet 🟩⬛⬛🟨⬛\r\n",
    "crane:⬜️🟦⬜️⬜️🟧 salet🟧⬜⬜🟦⬜",
  ])("%j is read as two rows of a six-turn puzzle", (text) => {
    expect(readPuzzle(text)).toEqual({
      rows: [
        { guess: "crane", marks: "BYBBG" },
        { guess: "salet", marks: "GBBYB" },
      ],
      ...{ rule: "wordle", length: 5, turns: 6, hard: false, strict: false },
    });
  });

  test("options set the length of an empty puzzle, and the turns", () => {
    expect(readPuzzle("", { length: 7, turns: 0 })).toMatchObject({ length: 7, turns: null });
  });

  test.each([
    ["crane", "Row 1 needs 5 marks of B (grey), Y (yellow) or G (green), like crane:BYGBB."],
    ["crane:BYBB", 'not "BYBB"'],
    ["crane:BYBBX", "needs 5 marks"],
    ["cr4ne:BYBBG", "only the letters a to z"],
    ["cat:BYB", "words have 4 to 11"],
    ["crane:BYBBG word:BBBB", 'Row 2: "word" has 4 letters, but this puzzle\'s words have 5.'],
    ["crane:BBBBB ".repeat(101), "At most 100 rows"],
    ["a".repeat(20_000), "At most 100 rows"],
  ])("%.30s is refused", (text, message) => {
    expect(errorOf(() => readPuzzle(text))).toMatchObject({
      code: "bad-row",
      message: expect.stringContaining(message),
    });
  });

  test("any text is read whole or refused in printable words", () => {
    const piece = fc.oneof(
      fc.constantFrom(
        "crane",
        "BYBBG",
        "🟩",
        "⬛⬛⬛⬛",
        ":",
        " ",
        "\n",
        "\u001b[2J",
        "crane:bbbbb ",
      ),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join("");
        try {
          const { rows } = readPuzzle(text);
          expect(rows.length * 10).toBe([...text.replace(/[\s:=,;]|\ufe0e|\ufe0f/g, "")].length);
        } catch (error) {
          expect(error).toBeInstanceOf(WordieError);
          expect(error.message).not.toMatch(CONTROLS);
        }
      }),
      { numRuns: 3000 },
    );
  });
});

test("a solution gives the words that fit, the past answers among them, and the best guess", () => {
  const solution = solved("wight:BGGGG", {}, { others: 2 });
  expect(solution).toMatchObject({
    candidates: 7,
    words: ["night", "might", "right", "light", "sight", "fight", "tight"],
    past: ["might"],
    guess: "first",
    wins: 7,
    proven: true,
    widened: false,
    over: false,
  });
  expect(solution.expected).toBe(solution.total / 7);
  expect(solution.others).toHaveLength(2);
  for (const other of solution.others) expect(other.total).toBeGreaterThanOrEqual(solution.total);
});

test("a chosen first guess is valued, even one that the dictionary lacks", () => {
  // NMRLS tells five of the seven apart, and leaves FIGHT and TIGHT.
  const solution = solved("wight:BGGGG", {}, { first: "NMRLS" });
  expect(solution).toMatchObject({ guess: "nmrls", total: 15, worst: 3, wins: 7 });
  expect(() => solved("", {}, { first: "word" })).toThrow("must be 5 letters");
  expect(() => solved("wight:BGGGG", { hard: true }, { first: "first" })).toThrow(
    "3rd letter must be G",
  );
});

test("the turns count the rows already played", () => {
  const last = solved("wight:BGGGG", { turns: 2 });
  expect(last).toMatchObject({ guess: "night", wins: 1, total: 1, expected: 1 });
  const none = solved("wight:BGGGG", { turns: 1 });
  expect(none).toMatchObject({ over: true, wins: 0, total: 0, expected: null });
});

test("lists past the coach's limit are refused", () => {
  const huge = { answers: ["crane"], guesses: Array(1_000_000).fill("salet") };
  const error = errorOf(() => solve(readPuzzle(""), huge, { milliseconds: 0 }));
  expect(error).toMatchObject({ code: "too-many-words", name: "WordieError" });
});

test("a row of greens is a solved puzzle, whatever the word", () => {
  expect(solved("crane:BYYBB firma:GGGGG")).toMatchObject({ over: true, wins: 1, guess: "firma" });
});

test("in hard mode the guess keeps every letter shown", () => {
  const withCs = { answers: ["cynic", "colic", "comic", "cubic"], guesses: ["lumpy"] };
  const puzzle = readPuzzle("cacti:GBYBY", { hard: true });
  expect(solve(puzzle, withCs, { milliseconds: Infinity }).guess).toMatch(/^c.*c/);
});

test("when no likely answer fits, the dictionary is tried, and that is said", () => {
  const solution = solved("perky:GBGBG");
  expect(solution).toMatchObject({ words: ["parry"], widened: true });
});

test("a search that is cancelled or out of time still answers, and reports as it goes", () => {
  for (const budget of [{ milliseconds: 0 }, { cancelled: () => true }]) {
    const seen = [];
    const solution = solved("", {}, { ...budget, onProgress: (so) => seen.push(so.candidates) });
    expect(lists.guesses.concat(lists.answers)).toContain(solution.guess);
    expect(seen[0]).toBe(solution.candidates);
  }
});

test.each([
  ["rigor:YGGGG", /^Row 1 \(rigor:YGGGG\) is impossible.*mistyped colour.*Durdle rule/],
  ["about:BBBBB speed:BBBYB", /^Row 2 \(speed:BBBYB\) is impossible/],
  ["crane:GGGGY", /is impossible.*mistyped colour\.$/],
  [
    "crane:GBBBB light:BBBBB candy:BBBBB",
    /^Rows 1 \(crane:GBBBB\) and 3 \(candy:BBBBB\) contradict/,
  ],
  ["crane:YYYBB light:YYYBB", /^Rows 1 .* and 2 .* contradict/],
  [
    "wight:BGGGG zzzzz:GBBBB",
    /^No word in the dictionary fits these rows. Some would without row 2/,
  ],
])("%s is refused, naming the rows at fault", (rows, message) => {
  expect(errorOf(() => solved(rows))).toMatchObject({
    code: "impossible-rows",
    message: expect.stringMatching(message),
  });
});

test("rows are called impossible exactly when no string of letters gives them", () => {
  const strings = (n) => (n ? strings(n - 1).flatMap((s) => [..."abcz"].map((l) => s + l)) : [""]);
  const row = fc.record({ guess: wordOf(4, "abc"), marks: wordOf(4, "BBYG") });
  const rules = fc.constantFrom("wordle", "durdle");
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 2 }), rules, (rows, rule) => {
      fc.pre(rows.every(({ marks }) => marks !== "GGGG" && marks !== "BBBB"));
      const puzzle = { ...readPuzzle("", { length: 4, rule }), rows };
      const { message } = errorOf(() =>
        solve(puzzle, { answers: ["zzzz"], guesses: [] }, { milliseconds: 0 }),
      );
      const possible = strings(4).some((s) =>
        rows.every((r) => score(r.guess, s, rule) === r.marks),
      );
      expect(message.startsWith("No word in the dictionary")).toBe(possible);
    }),
    { numRuns: 1500 },
  );
});
