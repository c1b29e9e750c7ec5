import { readdirSync, readFileSync } from "node:fs";
import { WordieError } from "@wordie/core";
import { listsForLength, readPuzzle, searchSpaceFor } from "@wordie/core/coach";
import { english as t } from "@wordie/messages";
import { loadCommon, loadList } from "@wordie/words";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  doubtsOf,
  isUnderWay,
  openerWarnings,
  parseText,
  reviewStep,
  solveStep,
  textOf,
  typosIn,
  withReply,
  withTile,
  withWords,
} from "../src/game-reader/index.ts";
import { enteredAfter } from "../src/review/index.ts";
import { addText, enteredRowsOf } from "../src/solve/rows.ts";

const PASTES = new URL("../../readers/test/fixtures/pastes/", import.meta.url);
const pasted = (name) => readFileSync(new URL(`${name}.txt`, PASTES), "utf8");
const WORDS = "crane moist berry perky";
const review = (text, options = {}) => reviewStep(t, parseText(text), options);
const shelf = { loadList, loadCommon };
const typos = (text, options = {}) => typosIn(t, parseText(text), options, shelf);
const typo = async (text, options = {}) => (await typos(text, options))[0];

describe.each([
  ["as saved", (text) => text],
  ["on one line, as a box holds it", (text) => text.replaceAll("\n", " ")],
])("a paste, %s", (_, form) => {
  test.each(["grid-then-words", "squares-then-word", "discourse", "scoredle-discord"])(
    "%s is a win with PERKY in four",
    (name) => {
      const { fields } = review(form(pasted(name)));
      expect([fields.typed.toLowerCase(), fields.word]).toEqual([WORDS, "perky"]);
    },
  );

  test.each([
    ["squares-first-bare", "crane:BYBBY moist:BBBBB berry:BGGBG"],
    ["slack", "crane:BYBBY berry:BGGBG"],
  ])("%s gives rows to solve", (name, rows) => {
    const parsed = parseText(form(pasted(name)));
    expect(solveStep(t, parsed, {}).text.toLowerCase()).toBe(rows.toLowerCase());
    expect([isUnderWay(parsed), reviewStep(t, parsed, {}).need]).toEqual([true, "answer"]);
    expect(addText(enteredRowsOf("", {}), form(pasted(name))).entered.text).toBe(rows);
  });

  test.each(["nyt-comma", "nyt-dot"])("%s asks for its words", (name) => {
    const parsed = parseText(form(pasted(name)));
    const asked = { need: "words", why: expect.stringMatching(/^Wordle 1,482, won in 4.*4 words/) };
    expect([reviewStep(t, parsed, {}), solveStep(t, parsed, {})]).toEqual([asked, asked]);
    expect(reviewStep(t, withWords(parsed, WORDS), {}).fields.word).toBe("perky");
  });
});

test("marks beside the words are not taken for guesses, and alone they ask for words", () => {
  const { fields } = review("arise:BYBYY route:GBYBY rebus:GGGGG");
  expect(fields).toEqual({ typed: "arise route rebus", word: "rebus" });
  expect(review("BYBYY GBYBY GGGGG").why).toContain("the 3 words");
});

test("words are checked against the squares", () => {
  const squares = parseText(pasted("nyt-dot"));
  expect(() => withWords(squares, "crane perky")).toThrow("has 4 rows, but you gave 2 words");
  expect(reviewStep(t, withWords(squares, "moist crane berry perky"), {}).why).toContain(
    "Row 1: if the answer was PERKY, MOIST would show BBBBB, not BYBBY",
  );
  expect(review("error:YYGBY perky:GGGGG").why).toContain("Choose the Durdle rule");
});

test("a star means hard mode, if the guesses kept to it", () => {
  expect(review("Wordle 9 3/6* crane berry perky").fields.hard).toBe("1");
  expect(review(pasted("grid-then-words")).fields.hard).toBeUndefined();
});

test("a last word that is no word is queried, unless the answer is given", async () => {
  expect(await typo("crane moist qzkey")).toMatchObject({ word: "qzkey", meant: undefined });
  expect(await typo("crane:BYBBY berry:BGGBG perkt:GGGGG")).toMatchObject({ meant: "perky" });
  expect(await typo("crane preky")).toMatchObject({ meant: "perky" });
  expect(await typo("crane preky", { word: "preky" })).toBeUndefined();
});

test("a slip in any row is queried, with the likeliest word that fits its colours", async () => {
  expect(await typos("crnae mosit perky")).toEqual([
    { row: 0, word: "crnae", meant: "crane", why: "CRNAE, in row 1, is not in the dictionary." },
    { row: 1, word: "mosit", meant: "moist", why: "MOSIT, in row 2, is not in the dictionary." },
  ]);
  expect(await typo("mosit:GBBBB perky:GGGGG")).toMatchObject({ meant: "posit" });
  expect(await typo("crane preky", { word: "perky" })).toMatchObject({ meant: "perky" });
  expect((await typo("preky crane perky")).meant).not.toBe("perky");
  expect(await typo("perkt:GGGGB")).toMatchObject({ word: "perkt", meant: undefined });
  expect(await typos("razón salud", { language: "es" })).toEqual([]);
});

test("a reply settles one word, and leaves the others to be asked about", async () => {
  const left = async (parsed) => (await typosIn(t, parsed, {}, shelf)).map(({ word }) => word);
  const [first, second] = await typos("crnae mosit perky");
  const kept = withReply(parseText("crnae mosit perky"), first, "crnae");
  const mended = withReply(kept, second, "moist");
  expect([await left(kept), await left(mended)]).toEqual([["mosit"], []]);
  expect(textOf(mended)).toBe("crnae moist perky");
});

test("an opener that is no word gets a warning", async () => {
  const space = searchSpaceFor(readPuzzle("", {}), await listsForLength(5, shelf));
  expect(await openerWarnings(t, ["salet", "crnae", "zzzzz"], space, shelf)).toEqual([
    "CRNAE is not in the dictionary, so a game would refuse it. Did you mean CRANE?",
    "ZZZZZ is not in the dictionary, so a game would refuse it.",
  ]);
});

test("a mended tile is no longer in doubt", () => {
  const read = { rows: [{ guess: "crame", marks: "BYBBB", doubtful: [3, 4] }] };
  const mended = withTile(read, { row: 0, place: 3 }, "N", "Y");
  expect([textOf(mended), doubtsOf(mended)]).toEqual(["crane:BYBYB", [{ row: 0, place: 4 }]]);
});

describe("the review's form", () => {
  const send = (before, typed, word?) =>
    enteredAfter(t, before, { typed, word: word ?? before?.word ?? "", isWordNew: !!word }, {});
  const lost = send(undefined, "crane moist jerky", "perky");

  test("the last game's answer is not reused, though it opened alike", () => {
    expect(send(lost, "crane sloth night")).toMatchObject({ word: "", dropped: "perky" });
    expect(send(lost, "crane sloth night", "perky").word).toBe("perky");
  });

  test.each(["crane moist jerky berry", "crane hoist jerky"])("it holds for %s", (typed) =>
    expect(send(lost, typed).word).toBe("perky"),
  );

  test("squares wait until they get words that fit, and then let the next game in", () => {
    const waiting = send(lost, pasted("nyt-comma"));
    expect(waiting).toMatchObject({ typed: "", word: "" });
    const done = send(send(waiting, "moist crane berry perky"), WORDS);
    expect(textOf(done.parsed)).toBe("crane:BYBBY moist:BBBBB berry:BGGBG perky:GGGGG");
    expect(textOf(send(done, "slate night").parsed)).toBe("slate night");
  });
});

test("in the solver, a row is added, and a game pasted again takes the place of its start", () => {
  const entered = enteredRowsOf("crane:BYBBY", {});
  expect(addText(entered, "⬛⬛⬛⬛⬛ MOIST").entered.text).toBe("crane:BYBBY moist:BBBBB");
  expect(addText(entered, pasted("squares-first-bare")).whole.rows).toHaveLength(3);
  expect(addText(entered, pasted("nyt-dot")).whole.rows).toHaveLength(4);
});

test("any text is taken in or refused with a reason, at every step", async () => {
  const names = readdirSync(PASTES).map((file) => file.replace(".txt", ""));
  const parts = names.flatMap((name) => pasted(name).split(/(\s)/));
  const odd = ["X/6", "Durdle 3/9", " GGGGG ", " byg ", " perkt ", " éclat ", " answer: ", ","];
  const piece = fc.oneof(fc.constantFrom(...parts), fc.constantFrom(...odd), fc.string());
  const text = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(" "));
  const steps = [
    (one, other) => reviewStep(t, withWords(parseText(one), other), {}),
    (one, other) => review(one, { word: other.trim() || undefined }),
    (one) => review(one),
    (one) => solveStep(t, parseText(one), {}),
    (one) => typo(one),
    (one) => addText(enteredRowsOf("crane:BYBBY", {}), one),
  ];
  await fc.assert(
    fc.asyncProperty(text, text, async (one, other) => {
      for (const step of steps) {
        try {
          await step(one, other);
        } catch (error) {
          if (!(error instanceof WordieError)) throw error;
        }
      }
    }),
    { seed: 12, numRuns: 1000 },
  );
});
