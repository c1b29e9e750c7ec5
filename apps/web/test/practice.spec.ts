import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { importGames, played } from "./support/records.ts";
import { button, expectMarks, tapKeys } from "./support/screen.ts";
import { expectAccessibleInEveryTheme as audit } from "./support/themes.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 }, hasTouch: true });

const region = (page: Page, name: string | RegExp) => page.getByRole("region", { name });
const link = (page: Page, name: string | RegExp) =>
  page.getByRole("main").getByRole("link", { name });

/** Ten games, each of which walks into the same family of words. */
async function familyGames() {
  const model = await played("wordie", { turns: 6 }, "*");
  const moves = ["about", "night", "right", "light", "tight"].map((guess) => ({ guess }));
  return Array.from({ length: 10 }, (_, n) => ({
    ...model,
    id: `family-${n}`,
    secrets: ["tight"],
    moves,
  }));
}

test("a habit leads to its game, and that turn is tried again and comes back", async ({ page }) => {
  await importGames(page, await familyGames());
  await page.goto("coach/");
  await link(page, /^Insights/).tap();
  const habits = region(page, "The habits that cost most");
  await expect(habits).toContainText("Walking into a family of words", { timeout: 120_000 });
  await expect(
    region(page, "Your openers").getByRole("row", { name: /ABOUT 10 5\.00/ }),
  ).toBeVisible();
  await expect(
    region(page, "Luck and skill").getByRole("row", { name: "You took 5.00" }),
  ).toBeVisible();
  await audit(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  // With no worker to be had, the grades can only come from the cache.
  await page.addInitScript(
    () => location.hash === "#insights" && Object.assign(window, { Worker: 0 }),
  );
  await page.reload();
  await habits.getByRole("link", { name: "See that game" }).first().tap();
  const third = region(page, "Guess by guess").getByRole("listitem").nth(2);
  await third.getByRole("img").tap();
  await third.getByRole("link", { name: "Try that turn again" }).tap();
  await page.waitForURL(/practice/);
  await expectMarks(page, "BBBBG", "BGGGG");
  await tapKeys(page, ..."fuzz", "Enter");
  await expect(page.getByRole("main").getByRole("status")).toContainText("Too short");
  await button(page, "Show the words").tap();
  await expect(page.getByRole("main")).toContainText("LIGHT, MIGHT");
  await audit(page);
  await tapKeys(page, "y", "Enter");
  await expect(page.getByRole("main")).toContainText(/Not yet: FUZZY.*comes back tomorrow/);
  await audit(page);

  await page.clock.setFixedTime(Date.now() + 36 * 3_600_000);
  await page.goto("practice/");
  await expect(region(page, "Drill 1 of 5")).toContainText("You have met this one before.");
  await expectMarks(page, "BBBBG", "BGGGG");
});

test("a link to a turn that is damaged says so, and offers the day's round", async ({ page }) => {
  await page.goto("practice/#game=nonsense&turn=2");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("is damaged");
  await expect(link(page, "Today's round")).toBeVisible();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a newcomer gets a round and drills by theme, and is told how insights come", async ({
    page,
  }) => {
    await page.goto("coach/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.context().setOffline(true);
    await link(page, /^Practice/).tap();
    // By key: taps so close together would be taken for double taps.
    for (const number of [1, 2, 3, 4, 5])
      await button(region(page, `Drill ${number} of 5`), "Skip").press(" ");
    await expect(region(page, "That is the round")).toContainText("No drill was tried today.");
    await expectAccessible(page);
    await link(page, "Word families").tap();
    await expect(region(page, "Drill 1 of 5")).toContainText("differ by one letter");
    await page.keyboard.type("fuzzy\n");
    await expect(page.getByRole("main")).toContainText(/FUZZY scores \d+ out of 100/);
    await page.goto("stats/#insights");
    await expect(page.getByText("Insights come from finished word games")).toBeVisible();
  });
});
