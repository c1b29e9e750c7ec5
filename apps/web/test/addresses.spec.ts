import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { exportGames, played } from "./support/records.ts";
import { button, chosen, draft, EIGHT, problem, reload, shown, title } from "./support/screen.ts";

test.use({ reducedMotion: "reduce" });

const BAD = {
  "?length=99": 'Length must be a whole number from 4 to 11, not "99".',
  "?turns=<b>1</b>": 'not "<b>1</b>".',
  "?daily=1900-01-01": "There is no daily for 1900-01-01",
  "?daily=2026-02-30": "is not a day of the calendar",
  "?daily=2999-01-01": "is not out yet",
  "?boards=4&hard=1": "a board could become unwinnable",
  "?word=perky": "An address must not show the secret",
  "?words=file-gone": "That word file is not on this device",
  "?resume=no-such": "That game is not among those saved",
  [chosen("wordie", { word: "perky" }).slice(0, -1)]: "This challenge code is damaged",
};

for (const [address, reason] of Object.entries(BAD)) {
  test(`${address} gives its reason and a playable game`, async ({ page }) => {
    await openGame(page, address);
    await expect(problem(page)).toContainText(reason);
    expect(new URL(page.url()).search).toBe("");
    await enter(page, "salet");
    await expect(markedRows(page)).toHaveCount(1);
  });
}

test("a bad address gives a playable game when the daily is over, too", async ({ page }) => {
  await openGame(page, "hangman/");
  await giveUpGame(page);
  await openGame(page, "hangman/?boards=2");
  await expect(problem(page)).toContainText("Hangman cannot be played with several boards");
  await expect(shown(page, "8 guesses left")).toBeVisible();
  await button(page, "Dismiss").click();
  await expect(problem(page)).toBeHidden();
});

test("a seed is shown as text, and deals core's word whatever the preferences @quick", async ({
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem("wordie:options:wordie", '{"length":7}'));
  await openGame(page, "?seed=<script>&utm_source=chat");
  await expect(shown(page, 'Seed "<script>"')).toBeVisible();
  await enter(page, ...(await played("wordie", { seed: "<script>" }, "*")).secrets);
  await expect(result(page)).toContainText("You won!");
});

for (const [kind, text] of Object.entries({
  "not JSON": "{oops",
  "of the wrong shapes":
    '{"theme":7,"length":99,"hard":[{}],"visits":[1,[2,3]],"game":1,"draft":"<b>"}',
})) {
  test(`settings that are ${kind} are passed over`, async ({ page }) => {
    await page.addInitScript((corrupt) => {
      for (const key of ["appearance", "options:wordie", "last:wordie", "welcomed"]) {
        localStorage.setItem(`wordie:${key}`, corrupt);
      }
    }, text);
    await openGame(page, "./");
    await expect(title(page)).toHaveText(/^Wordie #/);
    await enter(page, "salet");
    await expect(markedRows(page)).toHaveCount(1);
  });
}

const MODES = {
  "a daily": "./",
  "a random game": "?hard=1",
  "a seeded game": "durdle/?seed=7",
  "the evil host": "?evil=1",
  "a challenge on eight boards": chosen("wordie", { word: EIGHT }),
};

for (const [mode, address] of Object.entries(MODES)) {
  test(`a reload loses nothing in ${mode}`, async ({ page }) => {
    await openGame(page, address);
    await page.keyboard.type("salet\nro");
    await expect(draft(page)).toHaveText("RO");
    const before = await page.getByRole("main").ariaSnapshot();
    await reload(page);
    expect(await page.getByRole("main").ariaSnapshot()).toBe(before);
  });
}

test("a reload loses nothing in Hangman", async ({ page }) => {
  await openGame(page, "hangman/?evil=1");
  await page.keyboard.type("z");
  await expect(shown(page, "7 guesses left")).toBeVisible();
  const before = await page.getByRole("main").ariaSnapshot();
  await reload(page);
  expect(await page.getByRole("main").ariaSnapshot()).toBe(before);
});

test("each tab reloads into its own game, and a link opened again goes on", async ({
  page,
  context,
}) => {
  const link = chosen("wordie", { word: "perky" });
  await openGame(page, "?length=4");
  await enter(page, "tale");
  await expect(markedRows(page)).toHaveCount(1);
  const other = await context.newPage();
  await openGame(other, link);
  await enter(other, "crane");
  await expect(markedRows(other)).toHaveCount(1);
  await other.close();
  await reload(page);
  await expect(markedRows(page)).toHaveText(["TALE"]);
  await openGame(page, link);
  await expect(markedRows(page)).toHaveText(["CRANE"]);
});

test.describe("with the network failing", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });
  test("a dialog or the coach that cannot load says so, and the game goes on", async ({ page }) => {
    await openGame(page, chosen("wordie", { word: "perky" }));
    await page.route("**/*.js", (route) => route.abort());
    await button(page, "Modes").click();
    await button(page.getByRole("dialog", { name: "This did not load" }), "Close").click();
    await page.keyboard.type("?");
    await expect(shown(page, "The coach did not load")).toBeVisible();
    await enter(page, "perky");
    await expect(result(page)).toContainText("You won!");
    await page.unrouteAll();
    expect((await exportGames(page))[0]?.moves).toEqual([{ guess: "perky" }]);
  });
});

test("without WebAssembly a hint names that cause, and is not counted", async ({ page }) => {
  await page.context().route(/\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: `delete globalThis.WebAssembly;${await response.text()}`,
    });
  });
  await openGame(page, chosen("wordie", { word: "perky" }));
  await page.keyboard.type("crane\n?");
  await expect(shown(page, "The coach needs WebAssembly")).toBeVisible();
  await enter(page, "perky");
  await expect(result(page)).toContainText("You won!");
  expect((await exportGames(page))[0]?.moves).toEqual([{ guess: "crane" }, { guess: "perky" }]);
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
});
