import { expect, test } from "vitest";
import { inEnglish } from "../src/error.ts";
import { deal, loadLexicon, play, setUp, viewOf } from "../src/index.ts";
import { languageIn, spell } from "../src/rules/index.ts";
import { NOON, shelfOf, TODAY } from "./games.ts";

const SPANISH = { code: "es", alphabet: "abcdefghijklmnñopqrstuvwxyz" };

async function inSpanish(name, options, ...inputs) {
  const shelf = shelfOf({ common: ["señor", "arbol", "senor"] });
  const setup = setUp(name, { ...options, language: "es" }, TODAY);
  let game = await deal(setup, { shelf, now: NOON });
  const lexicon = await loadLexicon(game, shelf);
  const refusals = [];
  for (const input of inputs) {
    const played = play(game, input, lexicon, NOON);
    if (played.ok) game = played.game;
    else refusals.push(played.coded);
  }
  return { game, view: viewOf(game), refusals };
}

test.each([
  ["NIÑO", "es", "niño"],
  ["nin\u0303o", "es", "niño"],
  ["Árbol", "es", "arbol"],
  ["Größe", "de", "grösse"],
  ["cœur", "fr", "coeur"],
  ["Maçã", "pt", "maca"],
  ["café", "en", undefined],
  ["niño!", "es", undefined],
])("%s in %s is %s", (typed, language, letters) => {
  expect(spell(typed, { language: languageIn({ language }) })).toBe(letters);
});

test("a letter of the alphabet is marked apart from its plain one", async () => {
  const { game, view, refusals } = await inSpanish(
    "wordie",
    { word: "SEÑOR" },
    "senor",
    "árbol",
    "s3ñor",
  );
  expect(view.boards[0].rows.map(({ marks }) => marks)).toEqual(["GGBGG", "BYBGB"]);
  expect(refusals).toEqual([
    { area: "core", code: "notLetters", values: { first: "A", last: "Z" } },
  ]);
  expect(game).toMatchObject({ version: 2, rules: { language: SPANISH } });
});

test("Hangman offers and hints the letters of its own alphabet", async () => {
  const secret = "abcdefghijklmnopqrstuvwxy";
  const { view, refusals } = await inSpanish("hangman", { word: secret }, "z", "Ñ");
  expect(view.turns).toMatchObject([{ guess: "z", hint: "ñ" }]);
  expect(view.available).toBe(secret);
  expect(refusals.map((why) => inEnglish(why))).toEqual([
    "Oops! That letter was ruled out by a hint",
  ]);
});
