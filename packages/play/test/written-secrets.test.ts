import { readChallenge, readGame, summarize } from "@wordie/core";
import { describeNote, english as t } from "@wordie/messages";
import { expect, test } from "vitest";
import { TODAY } from "../../core/test/games.ts";
import { makeChallenge } from "../src/challenges/index.ts";
import { figuresOf } from "../src/stats/index.ts";
import { openWindow } from "./platform.ts";

test.each([
  [" Polar  Bear", "polar bear", "_____ ____", "polarbe"],
  ["arc-en-ciel", "arc-en-ciel", "___-__-____", "arcenil"],
  ["x-ray", "x-ray", "_-___", "xray"],
  ["cafe\u0301", "café", "____", "cafe"],
])(
  "Hangman takes %j as a chosen word and as a challenge",
  async (word, written, blank, letters) => {
    const { code } = makeChallenge("hangman", { word }, TODAY);
    for (const options of [{ word }, { challenge: code }]) {
      const { open, play, shown, controller, store } = openWindow();
      await open(options, { game: "hangman" });
      expect(shown().view.shown).toBe(blank);
      expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual([]);
      await play(...letters);
      expect(shown().view).toMatchObject({ status: "won", shown: written });
      expect(readGame(store.records[0]).game.written).toEqual([written]);
    }
  },
);

test.each([
  ["wordie", "x-ray"],
  ["wordie", "cafés"],
  ["hangman", "--"],
  ["hangman", "r2 d2"],
  ["hangman", `a${"-".repeat(60)}b`],
])("%s refuses %j", (game, word) => {
  expect(() => makeChallenge(game, { word }, TODAY)).toThrow("only the letters a to z");
});

test("only a word game says that its secret is not in the dictionary", async () => {
  const { open, controller } = openWindow();
  await open({ challenge: makeChallenge("hangman", { word: "zzzz" }, TODAY).code });
  expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual([]);
  await open({ challenge: makeChallenge("wordie", { word: "zzzz" }, TODAY).code });
  expect(controller.state.notes.map((note) => describeNote(t, note))).toEqual([
    expect.stringContaining("counts as a guess"),
  ]);
});

test.each([
  ["wordie", "fr", "marché"],
  ["hangman", "pt", "avô"],
])("a challenge of %s in %s keeps %s, as does the history", async (game, language, word) => {
  const { code } = makeChallenge(game, { word, language }, TODAY);
  expect(readChallenge(code).written).toEqual([word]);
  const { open, play, controller, store } = openWindow();
  const figures = () => figuresOf(t, store.records.map(summarize), game, TODAY);
  await open({ challenge: code });
  await play(game === "hangman" ? "z" : "planet");
  expect(figures().unfinished).toHaveLength(1);
  expect(JSON.stringify([figures(), controller.state])).not.toContain(word);
  await play("!");
  expect(figures().history[0].written).toEqual([word]);
});

test.each([false, true])("in German Hangman ß finds the S (whole words: %s)", async (whole) => {
  const { open, controller, shown } = openWindow();
  await open({ word: "wasser", language: "de", whole }, { game: "hangman" });
  await controller.type("ß");
  expect(shown().view.shown).toBe("__ss__");
});
