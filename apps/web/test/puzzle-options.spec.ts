import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, guessesIn, markedRows, openGame, result } from "./support/game.ts";
import { exportGames, importGames, played } from "./support/records.ts";
import { button, chooseMore, chosen, openModes, reload, shown, title } from "./support/screen.ts";

test.use({ reducedMotion: "reduce", timezoneId: "UTC" });

const PERKY = chosen("wordie", { word: "perky" });
const figures = (page: Page) => page.getByRole("definition");
const list = (page: Page, name: string) => page.getByRole("region", { name }).getByRole("link");
const remember = (page: Page, options: object) =>
  page.addInitScript(
    (text) => localStorage.setItem("wordie:options:wordie", text),
    JSON.stringify(options),
  );

test("an untouched game takes the options just chosen, and one that is begun does not", async ({
  page,
}) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await modes.getByRole("radio", { name: "Hard" }).check();
  await modes.getByLabel("Turns").selectOption("6");
  await button(modes, "Close").click();
  await expect(shown(page, /^Daily.*6\sturns · hard\smode$/)).toBeVisible();
  await enter(page, "xylyl");
  await (await openModes(page, "New game")).getByLabel("Turns").selectOption("9");
  await button(modes, "Close").click();
  await expect(shown(page, "5 turns left")).toBeVisible();
});

for (const [kind, address] of Object.entries({ challenge: PERKY, seed: "?seed=7" })) {
  test(`a finished ${kind} is found again, and a replay counts for nothing`, async ({
    page,
    context,
  }) => {
    const [secret = ""] =
      kind === "seed" ? (await played("wordie", { seed: 7 }, "*")).secrets : ["perky"];
    await openGame(page, address);
    await giveUpGame(page);
    const later = await context.newPage();
    await openGame(later, address);
    await expect(result(later)).toContainText("You gave up");
    await chooseMore(later, "Replay");
    await enter(later, secret);
    await expect(result(later)).toContainText("You won");
    await later.goto("stats/");
    await expect(figures(later).first()).toHaveText("1 1 lost");
    await expect(list(later, "History")).toHaveText([
      /Won.*not counted/i,
      /Lost(?!.*not counted)/i,
    ]);
  });
}

test("an unfinished challenge that is pasted into Modes goes on", async ({ page }) => {
  await openGame(page, PERKY);
  await enter(page, "crane");
  await expect(markedRows(page)).toHaveCount(1);
  await openGame(page, "./");
  await (await openModes(page, "Challenge")).getByLabel("Code or link").fill(`${PERKY}).`);
  await page.keyboard.press("Enter");
  await expect(markedRows(page)).toHaveText(["CRANE"]);
});

test("Play again after a seed brings back the remembered options", async ({ page }) => {
  await remember(page, { turns: 6 });
  await openGame(page, "?seed=7");
  await giveUpGame(page);
  await button(page, "Play again").click();
  await expect(shown(page, "in six turns")).toBeVisible();
});

test("a remembered limit is dropped for eight boards, and kept for the daily", async ({ page }) => {
  await remember(page, { turns: 6 });
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await modes.getByRole("radio", { name: "8" }).check();
  await button(modes, "Start").click();
  await expect(shown(page, "in 13 turns")).toBeVisible();
  await button(await openModes(page, "Daily"), /today’s daily/).click();
  await expect(shown(page, /^Daily.*6\sturns$/)).toBeVisible();
});

test("typed words that are put away leave the screen, and the focus stays near", async ({
  page,
}) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await button(modes, "Type or paste").click();
  await modes.getByLabel("Your words").fill("apple\nlemon\nmango");
  await button(modes, "Use no list").click();
  await expect(modes.getByLabel("Your words")).toHaveCount(0);
  await expect(button(modes, "Type or paste")).toBeFocused();
});

test("a word file that was put away stays away after a reload", async ({ page }) => {
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  const file = { name: "words.txt", mimeType: "text/plain", buffer: Buffer.from("zzyzx qajaq") };
  await modes.locator("input[type=file]").setInputFiles(file);
  await expect(modes.getByRole("status")).toContainText("2 words loaded");
  await button(modes, "Start").click();
  await enter(page, "crane");
  await expect(markedRows(page)).toHaveCount(1);
  await button(await openModes(page, "New game"), "Use no list").click();
  await page.keyboard.press("Escape");
  await giveUpGame(page);
  await reload(page);
  await button(page, "Play again").click();
  await expect(shown(page, "past Wordle answers")).toBeVisible();
});

test("Play again on a review deals a new game like the one reviewed", async ({ page }) => {
  const game = await played("durdle", { length: 6, hard: true }, "*");
  await importGames(page, [game]);
  await page.goto(`review/?id=${game.id}`);
  await page.getByRole("link", { name: "Play again" }).click();
  await expect(title(page)).toHaveText("Durdle");
  await expect(shown(page, /^6\sletters · no\sturn\slimit · hard\smode$/)).toBeVisible();
  await expect(markedRows(page)).toHaveCount(0);
});

test("any ending offers today's daily, until it is played or dismissed", async ({ page }) => {
  const offer = button(page, "Play today’s daily");
  await openGame(page, "?daily=2026-01-05");
  await giveUpGame(page);
  await expect(offer).toBeVisible();
  await expect(shown(page, "Next daily in")).toBeHidden();
  await openGame(page, "?seed=7");
  await giveUpGame(page);
  await offer.click();
  await expect(title(page)).toHaveText(/^Wordie #/);
  await giveUpGame(page);
  await expect(shown(page, "Next daily in")).toBeVisible();
  await expect(offer).toBeHidden();

  await openGame(page, "durdle/?seed=7");
  await giveUpGame(page);
  await button(page, "Dismiss").click();
  await openGame(page, "durdle/?seed=8");
  await giveUpGame(page);
  await expect(offer).toBeHidden();
});

test("a past daily shows its date, and the calendar comes back to its month", async ({ page }) => {
  await page.clock.setFixedTime("2026-04-10T12:00Z");
  await openGame(page, "?daily=2026-02-03");
  await expect(shown(page, /3\sFeb\s2026/)).toBeVisible();
  const modes = await openModes(page, "Daily");
  await expect(modes.getByRole("heading", { name: "February 2026" })).toBeVisible();
});

test("copies that parted ways are both kept, and the first finished counts", async ({ page }) => {
  const won = await played(
    "wordie",
    { word: "perky" },
    "crane perky",
    new Date("2026-03-09T10:00Z"),
  );
  const moves = [{ guess: "crane" }, { guess: "moist" }, { giveUp: true } as const];
  await importGames(page, [won]);
  await importGames(page, [{ ...won, moves, playedAt: "2026-03-09T11:00:00.000Z" }]);
  await expect(page.getByRole("main")).toContainText("Both copies are kept");
  await expect(figures(page).first()).toHaveText("1 0 lost");
  await expect(list(page, "History")).toHaveText([/Lost.*not counted/i, /Won(?!.*not counted)/i]);
  expect((await exportGames(page)).map(guessesIn).sort()).toEqual([
    ["crane", "moist"],
    ["crane", "perky"],
  ]);
});

test("a daily's leftover from another device spoils no streak, and can be dismissed", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-03-09T20:00Z");
  const leftover = await played("wordie", { daily: true }, "xylyl", new Date("2026-03-09T08:00Z"));
  const won = await played("wordie", { daily: true }, "*", new Date("2026-03-09T09:00Z"));
  await importGames(page, [won, leftover]);
  await expect(list(page, "Unfinished")).toHaveCount(1);
  await button(page, /^Dismiss/).click();
  await expect(list(page, "Unfinished")).toHaveCount(0);
  await page.reload();
  await expect(figures(page)).toHaveText(["1 0 lost", "1 100%", "1 best 1", "1 best 1"]);
  await expect(list(page, "Unfinished")).toHaveCount(0);
});
