import { listsForLength, readPlayedGame, review } from "@wordie/core/coach";
import { english, gameReaderText, loadTranslator } from "@wordie/messages";
import * as shelf from "@wordie/words";
import * as en5 from "@wordie/words/en5";
import { describe, expect, test } from "vitest";
import { reviewGame, startGame } from "../src/index.ts";
import { reviewInputOfCode } from "../src/review/index.ts";

const clock = () => new Date(2026, 2, 9, 12);

describe("startGame", () => {
  const start = (options, name = "wordie", t = english) =>
    startGame(t, name, { shelf: en5, options, clock });

  test("a hint grows by a step each time, and its last names a word that can be played", async () => {
    const game = await start({ word: "perky" });
    expect(await game.guess("crane")).toMatchObject({ ok: true });
    const steps = [await game.hint(), await game.hint(), await game.hint()];
    expect(steps.map(({ length }) => length)).toEqual([1, 2, 3]);
    const [advice] = /\b[A-Z]{5}\b/.exec(steps[2][2]);
    expect(await game.guess(advice)).toMatchObject({ ok: true });
    expect(game.view.hintsUsed).toBe(3);
  });

  test("the secret and the result are kept back until the end, after which nothing is played", async () => {
    const game = await start({ word: "perky" });
    await game.guess("crane");
    expect(JSON.stringify([game.view, game.share])).not.toContain("perky");
    expect(game.share).toBeUndefined();
    await game.giveUp();
    expect(game.view).toMatchObject({ status: "lost", secrets: ["perky"] });
    expect(game.share).toBe("Wordie X/5\n\n⬛🟨⬛⬛🟨");
    expect([(await game.guess("perky")).ok, await game.hint()]).toEqual([false, []]);
  });

  test("each of several guesses sent at once gets its own reply, in the game's language", async () => {
    const t = await loadTranslator("de");
    const game = await start({ word: "perky" }, "wordie", t);
    const replies = await Promise.all(["crane", "zzzzz", "perky", "moist"].map(game.guess));
    expect(replies.map(({ ok }) => ok)).toEqual([true, false, true, false]);
    expect(replies[1].message).toMatch(/ZZZZZ.* nicht /);
  });

  test("Hangman takes letters, and options that cannot be played are refused", async () => {
    const game = await start({ word: "apple" }, "hangman");
    for (const letter of "aple") await game.guess(letter);
    expect(game.view.status).toBe("won");
    await expect(start({ seed: "7", daily: true })).rejects.toMatchObject({ name: "WordieError" });
  });
});

describe("reviewGame", () => {
  const reviewOf = (input, settings = {}, t = english) =>
    reviewGame(t, input, { shelf, clock, ...settings });

  test.each([
    [undefined, "wordle"],
    ["even", "even"],
  ])("asked for the odds %s, it grades by %s", async (asked, odds) => {
    const game = await reviewOf("crane moist perky", { options: { odds: asked } });
    const lists = await listsForLength(5, shelf, { odds, today: "2026-03-09", secret: "perky" });
    const figures = ({ turns }) => turns.map(({ before, grade, luck }) => [before, grade, luck]);
    expect(figures(game.review)).toEqual(
      figures(review(readPlayedGame("crane moist perky"), lists)),
    );
    expect(reviewInputOfCode(game.code, { shelf, clock }).shared.typed).toMatchObject({ odds });
  });

  test("it speaks five languages in one process, and grades alike in all", async () => {
    const translators = await Promise.all(["en", "es", "fr", "de", "pt"].map(loadTranslator));
    const games = await Promise.all(translators.map((t) => reviewOf("crane moist perky", {}, t)));
    expect(new Set(games.map(({ verdict }) => verdict)).size).toBe(5);
    expect(new Set(games.map(({ review }) => review.grade)).size).toBe(1);
  });

  test.each([
    ["lunes jugar sucio", "es", "Español"],
    ["audio canto sueño", "es", "Español"],
    ["maison marche marron", "fr", "Français"],
    ["lampe tisch küche", "de", "Deutsch"],
    ["termo saúde irmão", "pt", "Português"],
  ])("%s is coached in its own language, and says so", async (words, language, name) => {
    const [found, named] = [
      await reviewOf(words),
      await reviewOf(words, { options: { language } }),
    ];
    expect(found).toEqual({ ...named, warnings: [expect.stringContaining(name)] });
    expect(named.warnings).toEqual([]);
  });

  test("a language that is named stands, with a warning", async () => {
    const game = await reviewOf("lunes jugar sucio", { options: { language: "en" } });
    expect(game.warnings).toEqual([
      "These words seem to be in another language: Español.",
      expect.stringContaining("JUGAR"),
      expect.stringContaining("SUCIO is taken as the answer"),
    ]);
  });

  test("a lost result needs its words, then its answer", async () => {
    const lost = "crane:BYBBY moist:BBBBB";
    expect(await reviewOf("⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩")).toMatchObject({ ok: false, reason: "words" });
    expect(await reviewOf(lost)).toMatchObject({ ok: false, reason: "answer" });
    const game = await reviewOf(lost, { options: { word: "perky" } });
    expect(game).toMatchObject({ ok: true, review: { secrets: ["perky"] } });
  });

  test("it warns of a last word that is no word, and refuses a text with no game", async () => {
    expect((await reviewOf("crane moist perkk")).warnings).toEqual([
      expect.stringContaining("PERKK"),
    ]);
    const t = await loadTranslator("fr");
    expect(await reviewOf("", {}, t)).toEqual({
      ok: false,
      reason: "unreadable",
      message: gameReaderText(t).nothing(),
    });
  });
});
