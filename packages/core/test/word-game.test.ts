import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { giveUp, listId, play, score, takeHint, viewOf } from "../src/index.ts";
import { COMMON, dealGame, listOf, NOON, shelfOf } from "./games.ts";

const LATER = new Date(2026, 2, 9, 13);

test("the right word wins, and only then is the secret in the view", async () => {
  const session = (await dealGame("wordie", { word: "perky" })).play("crane");
  expect(viewOf(session.game)).toMatchObject({
    kind: "words",
    status: "playing",
    turnsLeft: 4,
    secrets: null,
  });
  expect(JSON.stringify(viewOf(session.game))).not.toContain("perky");
  session.play("  PeRkY ");
  expect(viewOf(session.game)).toMatchObject({
    status: "won",
    gaveUp: false,
    guesses: ["crane", "perky"],
    secrets: ["perky"],
    boards: [{ solved: true, rows: [{ marks: "BYBBY" }, { marks: "GGGGG" }] }],
  });
});

test("Wordie is lost after five turns, and can be won on the fifth", async () => {
  const four = ["crane", "about", "other", "which"];
  const lost = (await dealGame("wordie", { word: "perky" })).play(...four, "their");
  expect(viewOf(lost.game)).toMatchObject({ status: "lost", turnsLeft: 0, secrets: ["perky"] });
  expect(() => lost.attempt("perky")).toThrow("The game is over");
  const won = (await dealGame("wordie", { word: "perky" })).play(...four, "perky");
  expect(viewOf(won.game).status).toBe("won");
});

test("Durdle has no limit on turns, and its own rule", async () => {
  const session = (await dealGame("durdle", { word: "perky" })).play(
    "parry",
    ...COMMON.slice(0, 15),
  );
  const view = viewOf(session.game);
  expect(view).toMatchObject({ status: "playing", turnsLeft: null });
  expect(view.boards[0].rows[0].marks).toBe("GBGYG");
});

test.each([
  ["cr4", "not-letters", "Use only the letters A to Z"],
  ["1crane", "not-letters", "Use only the letters A to Z"],
  ["s_n_e", "not-letters", "Use only the letters A to Z"],
  ["per\u212ay", "not-letters", "Use only the letters A to Z"],
  ["", "wrong-length", "Too short: use 5 letters"],
  ["word", "wrong-length", "Too short: use 5 letters"],
  ["planet", "wrong-length", "Too long: use 5 letters"],
  ["xxxxx", "unknown-word", "XXXXX is not in the dictionary"],
  ["CRANE", "repeated", "You already played CRANE"],
])("%j is refused as %s, at no cost", async (input, reason, message) => {
  const session = (await dealGame("wordie", { word: "perky" })).play("about", "crane");
  expect(session.attempt(input)).toMatchObject({ ok: false, reason, message });
  expect(viewOf(session.game).turnsLeft).toBe(3);
});

test("a word played before it left the lists is still refused as repeated", async () => {
  const { game } = (await dealGame("wordie", { word: "perky" })).play("crane");
  const nothing = { pool: [], inDictionary: () => false };
  expect(play(game, "crane", nothing, NOON).reason).toBe("repeated");
});

test("any word that can be the secret is a valid guess", async () => {
  expect((await dealGame("wordie", { word: "zzzzz" })).attempt("zzzzz").ok).toBe(true);
  const words = ["aaaaa", "bbbbb"];
  const shelf = shelfOf({ files: { [listId(words)]: words } });
  const session = await dealGame("wordie", { words: listId(words) }, { shelf });
  expect(session.attempt(words.find((word) => word !== session.game.secrets[0])).ok).toBe(true);
});

test("a key shows the best mark that its letter has had", async () => {
  const session = (await dealGame("wordie", { word: "shake" })).play("shows", "those", "crane");
  expect(viewOf(session.game).boards[0].keys).toMatchObject({ s: "G", h: "G", o: "B", e: "G" });
  const other = (await dealGame("wordie", { word: "abide" })).play("speed");
  expect(viewOf(other.game).boards[0].keys).toEqual({ s: "B", p: "B", e: "Y", d: "Y" });
});

test("giving up is a loss that shows the secret, but cannot undo a win", async () => {
  const session = (await dealGame("wordie", { word: "perky" })).play("crane");
  const ended = giveUp(session.game, LATER);
  expect(viewOf(ended)).toMatchObject({ status: "lost", gaveUp: true, secrets: ["perky"] });
  expect(ended.playedAt).toBe(LATER.toISOString());
  session.play("perky");
  expect(giveUp(session.game, LATER)).toBe(session.game);
});

test("a move stamps the game with its time", async () => {
  const { game, lexicon } = await dealGame("wordie", { word: "perky" });
  expect(play(game, "crane", lexicon, LATER).game).toMatchObject({
    startedAt: NOON.toISOString(),
    playedAt: LATER.toISOString(),
  });
});

test.each([
  ["wordie", "crane", 3],
  ["hangman", "e", 2],
])(
  "the coach's steps in %s are counted, and begin again after a guess",
  async (name, guess, steps) => {
    const session = await dealGame(name, { word: "perky" });
    for (let i = 0; i < 5; i++) session.game = takeHint(session.game, NOON);
    expect(viewOf(session.game)).toMatchObject({ hintStep: steps, hintsUsed: steps, guesses: [] });
    session.play(guess);
    expect(viewOf(session.game).hintStep).toBe(0);
    expect(viewOf(takeHint(session.game, NOON))).toMatchObject({
      hintStep: 1,
      hintsUsed: steps + 1,
    });
  },
);

describe("hard and strict mode", () => {
  test.each([
    [{ word: "cynic", hard: true }, "cecum", "candy", "Guess must contain 2 C's"],
    [{ word: "drive", hard: true }, "crane", "abide", "2nd letter must be R"],
    [{ word: "perky", hard: true }, "crane", "favor", "Guess must contain E"],
    [{ word: "perky", hard: true }, "crane", "drive", undefined],
    [{ word: "cynic", hard: true, rule: "durdle" }, "cecum", "candy", undefined],
    [{ word: "perky" }, "crane", "night", undefined],
    [{ word: "perky", strict: true }, "crane", "drive", "2nd letter must not be R"],
    [{ word: "perky", strict: true }, "crane", "favor", "Guess must contain E"],
    [{ word: "other", strict: true }, "tight", "those", "1st letter must not be T"],
    [{ word: "night", strict: true }, "might", "fight", undefined],
    [{ word: "perky", strict: true }, "quick", "shake", undefined],
    [{ word: "perky", strict: true }, "about", "crane", "Guess must not contain A"],
    [{ word: "those", strict: true, rule: "wordle" }, "geese", "these", "3rd letter must not be E"],
    [{ word: "other", strict: true }, "speed", "elder", "Guess must contain only one E"],
  ])("%j: after %s, %s gives %s", async (options, first, second, message) => {
    const played = (await dealGame("wordie", options)).play(first).attempt(second);
    expect(played).toMatchObject(message ? { reason: "hard-mode", message } : { ok: true });
  });

  test("a refusal names the place of its own letter", async () => {
    const shelf = shelfOf({ rare: ["aaxb", "azab"] });
    const session = await dealGame("wordie", { word: "azbz", strict: true }, { shelf });
    expect(session.play("aaxb").attempt("azab").message).toBe("Guess must contain only one A");
  });

  test("a count that is known exactly is named", async () => {
    const shelf = shelfOf({ rare: ["aaabbb", "cccaaa"] });
    const session = await dealGame("wordie", { word: "cccaac", strict: true }, { shelf });
    expect(session.play("aaabbb").attempt("cccaaa").message).toBe("Guess must contain only 2 A's");
  });

  const games = fc.tuple(listOf(5), fc.constantFrom("wordle", "durdle"));
  const afterTwo = async ([common, rule], mode) => {
    const options = { word: common[0], rule, turns: 0 };
    const session = await dealGame("wordie", options, { shelf: shelfOf({ common }) });
    const { game, lexicon } = session.play(common[1], common[2]);
    const bound = { ...game, rules: { ...game.rules, [mode]: true } };
    const allows = (word) => play(bound, word, lexicon, NOON).ok;
    return { rows: viewOf(game).boards[0].rows, allows, rest: common.slice(3) };
  };

  test("strict mode allows exactly the words that fit every mark", () =>
    fc.assert(
      fc.asyncProperty(games, async (game) => {
        const { rows, allows, rest } = await afterTwo(game, "strict");
        const fits = (word) => rows.every((row) => score(row.guess, word, game[1]) === row.marks);
        expect(rest.filter(allows)).toEqual(rest.filter(fits));
      }),
    ));

  test("hard mode allows exactly the words that keep each row's greens and use its letters", () =>
    fc.assert(
      fc.asyncProperty(games, async (game) => {
        const { rows, allows, rest } = await afterTwo(game, "hard");
        const keeps = (word, { guess, marks }) =>
          [...guess].every((letter, i) => {
            const shown = [...guess].filter((l, j) => l === letter && marks[j] !== "B").length;
            const needed = game[1] === "durdle" ? Math.min(shown, 1) : shown;
            return (marks[i] !== "G" || word[i] === letter) && word.split(letter).length > needed;
          });
        expect(rest.filter(allows)).toEqual(rest.filter((w) => rows.every((row) => keeps(w, row))));
      }),
    ));
});

test("with several boards each guess goes to the unsolved ones, and all must be solved", async () => {
  const session = (await dealGame("wordie", { word: "crane,perky" })).play(
    "about",
    "crane",
    "drive",
  );
  const view = viewOf(session.game);
  expect(view).toMatchObject({ status: "playing", turnsLeft: 4 });
  expect(view.boards.map(({ rows, solved }) => [rows.length, solved])).toEqual([
    [2, true],
    [3, false],
  ]);
  expect(view.boards.map(({ keys }) => keys.d)).toEqual([undefined, "B"]);
  expect(viewOf(session.play("perky").game).status).toBe("won");
});

test("a board solved by the first guess takes no more rows", async () => {
  const session = (await dealGame("wordie", { word: "crane,perky" })).play("crane", "drive");
  expect(viewOf(session.game).boards[0]).toMatchObject({
    solved: true,
    rows: [{ guess: "crane" }],
  });
});
