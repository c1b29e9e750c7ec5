import type { Page } from "@playwright/test";
import { addDays, localDay } from "@wordie/core";
import { expect, test } from "./support/fixtures.ts";
import { importGames, played } from "./support/records.ts";
import { button, problem, tapKeys } from "./support/screen.ts";
import { tamper } from "./support/storage.ts";
import { expectAccessibleInEveryTheme as audit } from "./support/themes.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 }, hasTouch: true });

const region = (page: Page, name: string | RegExp) =>
  page.getByRole("region", { name, exact: true });
const link = (page: Page, name: RegExp) => page.getByRole("main").getByRole("link", { name });

async function paste(page: Page, text: string) {
  await expect(link(page, /^Hint/)).toBeVisible();
  await page.evaluate((given) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", given);
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  }, text);
}

/** Nowhere in the page: not in a label, nor in what is only read aloud. */
const expectUnnamed = async (page: Page) =>
  expect(await page.locator("body").innerHTML()).not.toMatch(/perky|jerky/i);

test("an unfinished game gets help in steps, and no word until it is asked for @quick", async ({
  page,
}) => {
  await page.goto("coach/");
  await paste(page, "crane:BYBBY\nmoist:BBBBB\nberry:BGGBG");
  const hint = region(page, "Hint");
  await expect(hint).toContainText(/\d words still fit\. Row 2 missed a clue: R is in the word\./);
  await expect(button(page, "Another hint")).toBeInViewport({ ratio: 1 });
  await expectUnnamed(page);
  await audit(page);

  await button(page, "Another hint").dblclick();
  await expect(hint).toContainText(/worth trying|Look at the/);
  await expectUnnamed(page);
  await audit(page);

  await button(page, "Show the best guess").press("Enter");
  await expect(region(page, /fits?$/)).toContainText("perky");
  await expect(button(page, /^Add \w{5}$/).first()).toBeInViewport();
  await expect(hint.getByRole("status")).toBeFocused();
  await audit(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.reload();
  await expect(button(page, "Another hint")).toBeVisible();
  await expectUnnamed(page);
  await page.goBack();
  await expect(button(page, "Paste a game")).toBeVisible();
});

test("typed rows get the same steps, which begin again with each row", async ({ page }) => {
  await page.goto("coach/");
  await link(page, /^Hint/).tap();
  async function add(row: string) {
    await page.getByRole("textbox").fill(row);
    await page.keyboard.press("Enter");
  }
  await add("crane:BYBBY");
  await button(page, "Another hint").press("Enter");
  await expect(region(page, "Hint")).toContainText("worth trying");
  await button(page, "Show the best guess").press("Enter");
  await expect(region(page, /fits?$/)).toContainText("merry");
  await add("berry:BGGBG");
  await expect(region(page, "Hint")).toContainText("You have missed no clue.");
  await expectUnnamed(page);
  await add("cloud:GBBBB");
  await expect(problem(page)).toContainText("contradict");
  await button(page, "Remove row 3").tap();
  await expect(button(page, "Another hint")).toBeVisible();
  await expectUnnamed(page);
});

test("a word typed without colours gets no nudge until they are set", async ({ page }) => {
  await page.goto("coach/");
  await link(page, /^Hint/).tap();
  await page.getByRole("textbox").fill("crane");
  await page.keyboard.press("Enter");
  const hint = region(page, "Hint");
  await expect(hint).toContainText("Play CRANE, then tap its tiles");
  await button(page, "They match as shown").tap();
  await expect(hint).toContainText("words still fit");

  await page.getByRole("textbox").fill("moist");
  await page.keyboard.press("Enter");
  await expect(hint).toContainText("Play MOIST, then tap its tiles");
  await page.getByRole("button", { name: /^R\b/ }).tap();
  await button(page, "Remove row 1").tap();
  await expect(button(page, "Remove row 2")).toHaveCount(0);
  await expect(hint).toContainText("Play MOIST, then tap its tiles");
  await page.getByRole("button", { name: /^O\b/ }).tap();
  await expect(hint).toContainText(/still fits?/);
});

async function keep(page: Page, guesses: string, day: string) {
  await page.goto("review/");
  await page.getByLabel("Your guesses").fill(guesses);
  await page.keyboard.press("Enter");
  await page.getByLabel("Played on").fill(day);
  await button(page, "Keep this game").click();
  await expect(page.getByRole("main")).toContainText(`Kept as played elsewhere on ${day}`);
}

test("the Coach page remembers today's game, the streak, the lesson and the drills", async ({
  page,
}) => {
  const day = localDay(new Date());
  await page.addInitScript(() => {
    const shifts: unknown[] = [];
    Object.assign(window, { shifts });
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({
      type: "layout-shift",
      buffered: true,
    });
  });
  const shifts = () => page.evaluate(() => Object(window).shifts.length);
  const today = region(page, "Today");

  await page.goto("coach/");
  await expect(link(page, /^Practice/)).toBeVisible();
  await expect(today).toBeHidden();
  await expect(page.locator("main [data-variant=primary]")).toHaveText(["Choose a screenshot"]);
  expect(await shifts()).toBe(0);

  await keep(page, "slate night", addDays(day, -2));
  await keep(page, "crane fuzzy mamma perky", addDays(day, -1));
  await page.clock.setFixedTime(Date.now() - 86_400_000);
  await page.goto("practice/");
  await expect(button(page, "Show the words")).toBeVisible({ timeout: 60_000 });
  await tapKeys(page, ..."vivid", "Enter");
  await expect(page.getByRole("main")).toContainText("comes back tomorrow");
  await page.clock.setFixedTime(new Date(`${day}T12:00`));
  const kinds = ((await tamper(page, "extras", "getAll")) as { kind: string }[]).map((r) => r.kind);
  expect(kinds.sort()).toEqual(["drill", "result", "result"]);

  await page.goto("coach/");
  await expect(today).toContainText(/2 days in a row.*Today’s game is not here yet/);
  await expect(link(page, /^1 drill is due/)).toBeVisible();
  const lesson = link(page, /^Yesterday’s lesson/);
  await expect(lesson).toContainText(/FUZZY|MAMMA/, { timeout: 60_000 });
  expect(await shifts()).toBe(0);
  await audit(page);
  const taught = await lesson.locator("small").textContent();
  await lesson.tap();
  await expect(page.getByRole("main")).toContainText(taught as string, { timeout: 60_000 });

  await keep(page, "crane sloth might", day);
  await page.goto("coach/");
  await expect(today).toContainText("3 days in a row");
  await expect(today).not.toContainText("not here yet");
  await audit(page);
  await link(page, /^Today’s game Won in 3/).tap();
  await expect(page).toHaveURL(/review\/\?id=result-/);
});

test("Wordie's own dailies are remembered too, and a lesson outlasts a missed day", async ({
  page,
}) => {
  const earlier = new Date(Date.now() - 3 * 86_400_000);
  await importGames(page, [
    await played("wordie", { daily: true }, "fuzzy mamma *", earlier),
    await played("wordie", { daily: true }, "*"),
  ]);
  await page.goto("coach/");
  await expect(region(page, "Today")).toContainText(/1 day in a row.*Today’s Wordie Won in 1/);
  await expect(link(page, /^The lesson of/)).toContainText("MAMMA", { timeout: 60_000 });
});
