import { expect, test } from "vitest";
import { deal, loadLexicon, viewOf } from "../src/index.ts";
import { arrange, attempt, spell, worded } from "../src/internal.ts";
import { NOON, shelfOf, TODAY } from "./table.ts";

const SPANISH = { code: "es", alphabet: "abcdefghijklmnñopqrstuvwxyz" };
const GERMAN = "aäbcdefghijklmnoöpqrstuüvwxyz";
const FRENCH_AND_ONE = "abcdefghijklmnopqrstuvwxyzå";

async function inSpanish(name, options, ...inputs) {
  const shelf = shelfOf({ common: ["señor", "arbol", "senor"] });
  const setup = arrange(name, options, { today: TODAY, language: SPANISH });
  let game = await deal(setup, { shelf, now: NOON });
  const lexicon = await loadLexicon(game, shelf);
  const refusals = [];
  for (const input of inputs) {
    const played = attempt(game, input, lexicon, NOON);
    if (played.ok) game = played.game;
    else refusals.push(played.why);
  }
  return { game, view: viewOf(game), refusals };
}

test.each([
  ["NIÑO", SPANISH.alphabet, "niño"],
  ["nin\u0303o", SPANISH.alphabet, "niño"],
  ["Árbol", SPANISH.alphabet, "arbol"],
  ["Größe", GERMAN, "grösse"],
  ["cœur", FRENCH_AND_ONE, "coeur"],
  ["niño!", SPANISH.alphabet, undefined],
])("%s in %s is %s", (typed, alphabet, letters) => {
  expect(spell(typed, alphabet)).toBe(letters);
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
  expect(refusals).toEqual([{ code: "notLetters", values: { first: "A", last: "Z" } }]);
  expect(game).toMatchObject({ version: 2, rules: { language: SPANISH } });
});

test("Hangman offers and hints the letters of its own alphabet", async () => {
  const secret = "abcdefghijklmnopqrstuvwxy";
  const { view, refusals } = await inSpanish("hangman", { word: secret }, "z", "Ñ");
  expect(view.turns).toMatchObject([{ guess: "z", hint: "ñ" }]);
  expect(view.available).toBe(secret);
  expect(refusals.map((why) => worded(why))).toEqual(["Oops! That letter was ruled out by a hint"]);
});
