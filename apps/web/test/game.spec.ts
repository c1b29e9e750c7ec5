import type { Page } from "@playwright/test";
import { define } from "@wordie/words";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, openGame, result } from "./support/game.ts";
import {
  button,
  chosen,
  draft,
  expectMarks,
  key,
  lastSaid,
  MISSES,
  reload,
  shown,
  tapKeys,
  title,
} from "./support/screen.ts";

test.use({ reducedMotion: "reduce", hasTouch: true, viewport: { width: 390, height: 844 } });

const HANDS = {
  keys: { words: enter, letters: (page: Page, letters: string) => page.keyboard.type(letters) },
  touch: {
    words: (page: Page, ...words: string[]) =>
      tapKeys(page, ...words.flatMap((word) => [...word, "Enter"])),
    letters: (page: Page, letters: string) => tapKeys(page, ...letters),
  },
};

for (const [hand, { words, letters }] of Object.entries(HANDS)) {
  test.describe(`by ${hand}`, () => {
    test("the right word wins Wordie, and is defined @quick", async ({ page }) => {
      await openGame(page, chosen("wordie", { word: "perky" }));
      await words(page, "parry", "perky");
      await expectMarks(page, "GBGBG", "GGGGG");
      await expect(result(page)).toContainText("You won! You found PERKY in 2 guesses.");
      await expect(result(page)).toContainText(`perky: ${await define("perky")}`);
    });

    test("five misses lose Wordie, and show the secret", async ({ page }) => {
      await openGame(page, chosen("wordie", { word: "perky" }));
      await words(page, ...MISSES.slice(0, 5));
      await expect(result(page)).toContainText("Game over. The word was PERKY.");
    });

    test("Durdle judges each letter alone, and prints its marks @quick", async ({ page }) => {
      await openGame(page, chosen("durdle", { word: "perky" }));
      await words(page, "parry", "perky");
      await expect(result(page)).toContainText("You found PERKY in 2 guesses.");
      await expect(page.locator("ol [data-marks] small")).toHaveText([..."GBGYG", ..."GGGGG"]);
    });

    test("Durdle with a limit on turns can be lost", async ({ page }) => {
      await openGame(page, chosen("durdle", { word: "perky", turns: 2 }));
      await words(page, "crane", "moist");
      await expect(result(page)).toContainText("Game over. The word was PERKY.");
    });

    test("finding every letter wins Hangman @quick", async ({ page }) => {
      await openGame(page, chosen("hangman", { word: "apple" }));
      await letters(page, "p");
      await expect(page.getByRole("img", { name: "blank, P, P, blank, blank" })).toBeVisible();
      await letters(page, "zale");
      await expect(result(page)).toContainText("Congratulations, you won!");
    });

    test("eight misses lose Hangman, and finish the gallows", async ({ page }) => {
      await openGame(page, chosen("hangman", { word: "apple", hints: false }));
      await letters(page, "bcdfghij");
      await expect(result(page)).toContainText("you ran out of guesses. The word was apple.");
      await expect(page.getByRole("img", { name: "Gallows: 8 of 8" })).toBeVisible();
    });
  });
}

test("only a first visit to a game offers its instructions", async ({ page }) => {
  await page.goto("./");
  const instructions = page.getByRole("dialog", { name: "How to play Wordie" });
  await expect(instructions).toContainText("five turns");
  await expect(instructions).toContainText("not affiliated with the New York Times");
  await button(instructions, "Play").tap();
  await reload(page);
  await expect(instructions).toBeHidden();
  await button(page, "Help").tap();
  await expect(instructions).toBeVisible();
  await page.goto("hangman/?guesses=3");
  await expect(page.getByRole("dialog")).toContainText("before three wrong guesses");
});

test("a refused guess gets its reason, and costs nothing @quick", async ({ page }) => {
  await openGame(page, chosen("wordie", { word: "cynic", hard: true }));
  await enter(page, "cecum");
  for (const [guess, reason] of [
    ["cat", "Too short: use 5 letters"],
    ["c n c", "Fill in the blanks first"],
    ["xxxxx", "XXXXX is not in the dictionary"],
    ["cecum", "You already played CECUM"],
    ["candy", "Guess must contain 2 C's"],
  ] as const) {
    await enter(page, guess);
    await expect(shown(page, reason)).toBeVisible();
    await expect(lastSaid(page)).toHaveText(reason);
    for (const _ of guess) await page.keyboard.press("Backspace");
  }
  await expect(shown(page, "4 turns left")).toBeVisible();
});

test("a guess that hard mode takes can be refused by strict mode", async ({ page }) => {
  await openGame(page, chosen("wordie", { word: "perky", hard: true }));
  await enter(page, "crane", "drive");
  await expectMarks(page, "BYBBY", "BYBBY");
  await openGame(page, chosen("wordie", { word: "perky", strict: true }));
  await enter(page, "crane", "drive");
  await expect(shown(page, "2nd letter must not be R")).toBeVisible();
});

test("a key shows its letter's best mark, also after a reload", async ({ page }) => {
  await openGame(page, chosen("wordie", { word: "shake" }));
  await enter(page, "shows");
  await expect(key(page, "S")).toHaveAccessibleName("S, right place");
  await reload(page);
  await expect(key(page, "S")).toHaveAccessibleName("S, right place");
  await expect(key(page, "W")).toHaveAccessibleName("W, absent");
});

test("Hangman's hint is spoken and struck off, and repeats cost nothing", async ({ page }) => {
  await openGame(page, chosen("hangman", { word: "apple" }));
  await page.keyboard.type("z");
  const hint = await shown(page, /^I will give you a hint, there is no: [A-Z]$/).innerText();
  const letter = hint.slice(-1);
  await expect(lastSaid(page)).toContainText(hint);
  await expect(key(page, letter)).toHaveAccessibleName(`${letter}, ruled out`);
  await page.keyboard.type("zZ");
  await expect(shown(page, "You've already guessed that letter")).toBeVisible();
  await key(page, letter).tap();
  await expect(shown(page, "ruled out by a hint")).toBeVisible();
  await page.keyboard.type("a");
  await expect(lastSaid(page)).toHaveText(/^Good guess! A, blank.* 7 guesses left\.$/);
});

test("giving up is asked about first, and shows the secret", async ({ page }) => {
  await openGame(page, chosen("durdle", { word: "perky" }));
  await button(page, "Give up").tap();
  await button(page, "Keep playing").tap();
  await enter(page, "crane");
  await expectMarks(page, "BYBBY");
  await giveUpGame(page);
  await expect(result(page)).toContainText("The word was PERKY.");
});

test("hints come a step at a time, outlast a reload, and end with the next guess @quick", async ({
  page,
}) => {
  await openGame(page, chosen("wordie", { word: "perky" }));
  await enter(page, "crane");
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").tap();
  await expect(hint).toContainText(/\d+ words still fit/);
  await expect(hint).not.toContainText("worth trying");
  await page.keyboard.type("?");
  await expect(lastSaid(page)).toHaveText(/A letter worth trying is [A-Z]\./);
  await reload(page);
  await expect(hint).toContainText("worth trying");
  await expect(hint).not.toContainText("guess is");
  await page.keyboard.type("?");
  await expect(hint).toContainText(/The best familiar guess is [A-Z]{5}\. .*It should take/);
  await enter(page, "moist");
  await expect(hint).toBeHidden();
});

test("Hangman's coach counts the words, then names the likeliest letter", async ({ page }) => {
  await openGame(page, chosen("hangman", { word: "apple" }));
  await page.keyboard.type("p??");
  await expect(page.getByRole("region", { name: "Hint" })).toContainText(
    /still fits?\.The likeliest letter is [A-Z]/,
  );
});

test("after a game, Enter deals another like it and ? opens its review", async ({ page }) => {
  await openGame(page, "durdle/?length=6&seed=1");
  await giveUpGame(page);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/durdle\/\?length=6$/);
  await expect(title(page)).toHaveText("Durdle");
  await expect(draft(page).locator("[data-tile]")).toHaveCount(6);
  await giveUpGame(page);
  await page.keyboard.type("?");
  await expect(page).toHaveURL(/review\/\?id=/);
});
