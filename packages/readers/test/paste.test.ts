import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_PASTED, ReadingError, readPaste, readSharedResults } from "../src/paste/index.ts";

const pasted = (name) => readFileSync(new URL(`fixtures/pastes/${name}`, import.meta.url), "utf8");
const rowsOf = (text) =>
  readPaste(text)
    .rows.map(({ guess = "?", marks = "?" }) => `${guess.toLowerCase()}:${marks.toUpperCase()}`)
    .join(" ");

const GAME = "crane:BYBBY moist:BBBBB berry:BGGBG perky:GGGGG";
const BLANK = "?:BYBBY ?:BBBBB ?:BGGBG ?:GGGGG";
const MARKS = ["BYBBY", "BBBBB", "BGGBG", "GGGGG"];
const GRID = "⬛🟨⬛⬛🟨\n⬛⬛⬛⬛⬛\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩";
const LOST = `Wordle 1,326 X/6\n\n${"⬛🟩🟩🟩🟩\n".repeat(6)}`;
const CASES = {
  "discourse.txt": GAME,
  "grid-then-words.txt": GAME,
  "scoredle-discord.txt": GAME,
  "squares-then-word.txt": GAME,
  "squares-first-bare.txt": "crane:BYBBY moist:BBBBB berry:BGGBG",
  "slack.txt": "crane:BYBBY berry:BGGBG",
  "nyt-comma.txt": BLANK,
  "nyt-dot.txt": BLANK,
};

describe("one pasted game", () => {
  test.each(Object.entries(CASES))("%s is read, also on one line", (name, rows) => {
    expect(rowsOf(pasted(name))).toBe(rows);
    expect(rowsOf(pasted(name).replace(/\n/g, "\r\n"))).toBe(rows);
    expect(rowsOf(pasted(name).replace(/\s+/g, " "))).toBe(rows);
  });

  test.each([
    GAME,
    "BYBBY crane BBBBB moist BGGBG berry GGGGG perky",
    "crane moist berry perky\nbybby bbbbb bggbg ggggg",
    `crane, moist, berry, perky\nWordle 1,482 4/6\n${GRID}`,
    `Wordle 1,482 4/6\n${GRID}\n\n1. Crane\n2. Moist\n3. Berry\n4. Perky\nSkill 81/99`,
    `Tough one today!\n${GRID}\nI went CRANE, MOIST, BERRY and then PERKY, which was lucky`,
    `${GRID}\n[spoiler]crane > moist > berry > perky[/spoiler] https://times.example/games`,
    `${GRID.replaceAll("⬛", "◻️")}\nTough today\ncrane moist berry perky`,
    `${GRID.replaceAll("\n", "")} crane moist berry perky`,
    `${pasted("nyt-comma.txt")}\n${pasted("scoredle-discord.txt")}`,
  ])("%j is the same game", (text) => expect(rowsOf(text)).toBe(GAME));

  test("what is missing is left open, and chatter is no guess", () => {
    expect(rowsOf("crane moist")).toBe("crane:? moist:?");
    expect(rowsOf("crane:BYBBY perky")).toBe("crane:BYBBY perky:?");
    expect(rowsOf(`${GRID}\nThat was tough today`)).toBe(BLANK);
    expect(rowsOf(`${GRID}\ncrane moist berry`)).toBe(GAME.replace("perky", "?"));
    expect(rowsOf("crane ⬛ 🟨 ⬛ ⬛ 🟨\n⬛⬛⬛⬛⬛")).toBe("crane:BYBBY ?:BBBBB");
  });

  test.each([
    "1. crane\n2. moist",
    "- crane\n- moist",
    "crane -> moist.",
    'Guess 1: "crane" → moist',
  ])("%j is two guesses", (text) => expect(rowsOf(text)).toBe("crane:? moist:?"));

  test("a win with fewer rows than its first line says is refused", () => {
    expect(() => readPaste(`Wordle 1,482 5/6\n${GRID}`)).toThrow("says 5 guesses");
  });

  test("in SUTOM red is the right place, a yellow disc another place, and blue absent", () => {
    expect(rowsOf(pasted("sutom.txt"))).toBe("?:GGBBGG ?:GGGBBB ?:GGGGGG");
    expect(rowsOf("maison 🟥🟡🟦🟦🟥🟥")).toBe("maison:GYBBGG");
  });

  test("a lost game may name its answer", () => {
    const guesses = "fight might night right sight tight";
    expect(readPaste(`${LOST}${guesses}\nThe answer was: light`).secret).toBe("light");
    expect(readPaste(`${LOST}${guesses} light`).secret).toBe("light");
    expect(readPaste(`${LOST}${guesses}`).secret).toBeUndefined();
  });

  test("two games, or too much text, are refused", () => {
    expect(() => readPaste(pasted("nyt-dot.txt") + LOST)).toThrow("2 different games");
    expect(() => readPaste("a".repeat(MOST_PASTED + 1))).toThrow("more than 20,000 characters");
  });
});

describe("shared results", () => {
  test.each([
    "Wordle 1,482 4/6",
    "Wordle 1.482 4/6",
    "Wordle 1\u202f482 4/6",
    "Wordle 1’482 4/6",
    "\u200ewordle #1482 4/6",
    "Wordle 1,482 🎉 4/6",
  ])("%j is puzzle 1482, won in 4", (headline) => {
    expect(readSharedResults(`${headline}\n\n${GRID}`)).toEqual([
      { number: 1482, won: true, turns: 4, hard: false, marks: MARKS },
    ]);
  });

  test.each(["discourse", "grid-then-words", "nyt-comma", "nyt-dot", "squares-then-word"])(
    "%s has its grid",
    (name) => expect(readSharedResults(pasted(`${name}.txt`))).toMatchObject([{ marks: MARKS }]),
  );

  test("each of several is read, and other games are passed over", () => {
    const others = `Wordle (ES) #400 4/6\n${GRID}\nWordie #12 4/6\n${GRID}\nWordle 9 7/6\nSwordle 9 4/6\n`;
    expect(readSharedResults(`${LOST}${others}Wordle 0 4/6*\n${GRID}`)).toEqual([
      { number: 1326, won: false, turns: 6, hard: false, marks: Array(6).fill("BGGGG") },
      { number: 0, won: true, turns: 4, hard: true, marks: MARKS },
    ]);
  });

  test("a grid that is missing, or not the headline's, is left out", () => {
    const score = { number: 7, won: true, turns: 3, hard: false };
    expect(readSharedResults(`Wordle 7 3/6\nWordle 7 3/6\n${GRID}`)).toEqual([score, score]);
  });
});

test("any text is read or refused, and only what it holds is read", () => {
  const parts = Object.keys(CASES).flatMap((name) => pasted(name).split(/(\s)/));
  const piece = fc.oneof(fc.constantFrom(...parts), fc.string({ unit: "binary", maxLength: 4 }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
      const text = pieces.join("");
      for (const { marks, turns } of readSharedResults(text)) {
        expect(marks?.length ?? turns).toBe(turns);
      }
      try {
        for (const { guess, marks } of readPaste(text).rows) {
          expect(guess ?? marks).toBeTruthy();
          expect(marks ?? "B").toMatch(/^[byg]+$/i);
        }
      } catch (error) {
        if (!(error instanceof ReadingError)) throw error;
      }
    }),
    { seed: 12, numRuns: 2000 },
  );
});
