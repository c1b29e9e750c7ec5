import type { Page } from "@playwright/test";
import { score } from "@wordie/core";
import { loadCommon, loadList } from "@wordie/words";
import { expect, test } from "./support/fixtures.ts";
import { PAST } from "./support/past-answers.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

const box = (page: Page) => page.getByRole("textbox");
const advice = (page: Page) => page.locator("main [role=status][data-stale=false]");
const problem = (page: Page) => page.getByRole("main").getByRole("alert");
const fitting = (page: Page) => page.getByRole("region", { name: /fits?$/ }).getByRole("listitem");

async function add(page: Page, text: string) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

async function wordsFitting(guess: string, marks: string) {
  return (await loadCommon(5)).filter((word) => score(guess, word) === marks);
}

test("a typed guess with tapped colours gives the best guess and marks past answers", async ({
  page,
}) => {
  await page.goto("solve/?odds=even");
  await expect(advice(page)).toContainText(/The best found guess is [A-Z]{5}/);
  await add(page, "CRANE");
  await page.getByRole("button", { name: "R, 2nd letter: absent" }).click();
  await page.getByRole("button", { name: "E, 5th letter: absent" }).dblclick();
  const words = await wordsFitting("crane", "BYBBG");
  await expect(advice(page)).toContainText(
    new RegExp(`${words.length} words still fit. The best (possible|familiar)`),
  );
  expect(words.some((word) => PAST.words.includes(word))).toBe(true);
  await expect(fitting(page)).toHaveText(
    words.map((word) => (PAST.words.includes(word) ? `${word} (a past answer)` : word)),
  );
  await expect(page.getByRole("list", { name: "Other good guesses" })).toBeVisible();
  await expectAccessibleInEveryTheme(page);
});

test("a row that is no word is queried, and keeps its colours when mended", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "crane:BYBBY mosit:BBBBB");
  await expect(problem(page)).toHaveText("MOSIT, in row 2, is not in the dictionary.");
  await page.getByRole("button", { name: "Use MOIST" }).click();
  await expect(page.getByRole("button", { name: "I, 3rd letter: absent" })).toBeVisible();
  await expect(problem(page)).toHaveCount(0);
  await expect(fitting(page)).toContainText(["perky"]);
});

test("colours can be set by keyboard alone, and each change is announced", async ({ page }) => {
  await page.goto("solve/?odds=even");
  await add(page, "crane");
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("bybbg");
  await expect(page.getByRole("log")).toContainText("E right place");
  const { length } = await wordsFitting("crane", "BYBBG");
  await expect(advice(page)).toContainText(`${length} words still fit`);
});

test("pasted rows may have letters or squares, and outlast a reload @quick", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "crane ⬛🟨⬛⬛🟨\nmoist:bbbbb\nberry ⬜️🟩🟩⬜️🟩");
  await expect(fitting(page)).toContainText(["perky"]);
  await page.reload();
  await expect(page.getByRole("group", { name: /^Row/ })).toHaveCount(3);
  await expect(fitting(page)).toContainText(["perky"]);
  expect(new URL(page.url()).search).toBe("");
});

test("a suggestion that is taken keeps the colours already known", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "light:BGGGG");
  await expect(advice(page)).toContainText(/best (possible|familiar)/);
  await add(page, "night");
  await expect(page.getByRole("log")).toContainText("Added N absent, I right place, G right place");
  await page
    .getByRole("button", { name: /^Add [a-z]{5}$/ })
    .first()
    .click();
  await expect(page.getByRole("group", { name: /^Row/ })).toHaveCount(3);
});

test("each word has its chance of being today's answer, and rarer ones are named", async ({
  page,
}) => {
  await page.goto("solve/");
  await add(page, "agony:BBGGG");
  await expect(fitting(page)).toContainText([/ebony \d+%/, /peony \d+%/]);
  await expect(page.getByRole("main")).toContainText(/rarer words? also fits?: .*drony/);
  await expect(page.getByRole("main")).toContainText(`known only up to ${PAST.day}`);
});

test("a suggestion that is tapped waits for its colours, and blames nobody", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "crane:BYBBY jerky:BGGGG");
  await page.getByRole("button", { name: "Add perky" }).click();
  await expect(page.getByRole("main")).toContainText("Play PERKY, then tap its tiles");
  const first = page.getByRole("button", { name: /^P, 1st letter/ });
  await first.click();
  await expect(page.getByRole("main")).toContainText("No word fits these colours yet");
  await expect(problem(page)).toBeHidden();
  await expectAccessibleInEveryTheme(page);
  await first.click();
  await expect(advice(page)).toContainText("Solved: the word is PERKY");
});

test("a word one letter short is queried, and the puzzle keeps its length", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "cran");
  await expect(problem(page)).toContainText("CRAN has 4 letters, but this puzzle's words have 5");
  await add(page, "crane");
  await expect(page.getByRole("group", { name: "Row 1, crane" })).toBeVisible();
});

test("several boards each have their tiles and their words", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("solve/?boards=2");
  await add(page, "crane:BYBBY,GBBYB");
  await add(page, "jerky");
  await expect(page.getByRole("group", { name: /^Row \d, board \d/ })).toHaveCount(4);
  await page.getByRole("button", { name: "Remove row 2" }).click();
  await expect(advice(page)).toContainText(/Board 1: \d+ words still fit. Board 2: .* guess is/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessibleInEveryTheme(page);
});

test("in hard mode the guess uses both C's that were shown", async ({ page }) => {
  await page.goto("solve/?hard=1");
  await add(page, "crane:GBYBB cacti:GGYYB");
  await expect(advice(page)).toContainText(/guess is CA[A-Z]*C/);
});

test("when no common word fits, the search widens to the dictionary and says so", async ({
  page,
}) => {
  await page.goto("solve/");
  await add(page, "xylyx:GGGGB");
  await expect(advice(page)).toContainText("tried the whole dictionary");
  await expect(fitting(page)).toHaveText(["xylyl 100%"]);
});

test("an impossible row is named, and fits under the Durdle rule", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "rigor:YGGGG");
  await expect(problem(page)).toContainText(/Row 1 .* is impossible.*mistyped colour.*Durdle rule/);
  await page.getByRole("main").getByText("Options").click();
  await expectAccessibleInEveryTheme(page);
  await page.getByRole("radio", { name: "Durdle" }).check();
  await expect(fitting(page)).toContainText(["vigor"]);
});

test("rows that contradict each other are named, until one is removed", async ({ page }) => {
  await page.goto("solve/");
  await add(page, "crane:GBBBB moist:BBBBB cloud:BBBBB");
  await expect(problem(page)).toContainText(/Rows 1 .* and 3 .* contradict each other/);
  await page.getByRole("button", { name: "Remove row 1" }).click();
  await expect(advice(page)).toContainText("still fit");
});

test("a bad row or address gets its reason, and what was typed is kept", async ({ page }) => {
  await page.goto("solve/?length=99");
  await expect(problem(page)).toContainText("Length must be a whole number from 4 to 11");
  await add(page, "crane");
  await add(page, "<b>hi</b>");
  await expect(problem(page).last()).toContainText('Row 2: "<b>hi</b>" must have only the letters');
  await expect(box(page)).toHaveValue("<b>hi</b>");
});

test("a long search shows its progress, takes typing, and stops at the best found", async ({
  page,
}) => {
  await page.goto("solve/");
  // This row rules out almost nothing, so a proof is as far off as one for the opening.
  await add(page, "qqqqq:BBBBB");
  await expect(page.getByRole("progressbar", { name: "Looking for a better one" })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(2);
  await box(page).pressSequentially("cra");
  await expect(box(page)).toHaveValue("cra");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(advice(page)).toContainText("The best found guess");
  await expect.poll(() => page.workers().length).toBe(1);
});

test("eleven letters fit the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("solve/");
  await add(page, `information:${score("information", "temperature")}`);
  await expect(fitting(page)).toContainText(["temperature"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a withheld word that is the likeliest answer is owned up to, and shown on a tap", async ({
  page,
}) => {
  const list = await loadList(5);
  const others = list.suggestions.filter((word) => word !== "whose");
  await page.route("**/past-answers.json", (route) =>
    route.fulfill({ json: { day: "2099-01-01", words: ["whose", ...others.slice(0, 1900)] } }),
  );
  await page.goto("solve/");
  await add(page, "whole:GGGBG");
  await expect(page.getByRole("main")).toContainText(
    "The likeliest answer is a word that Wordie does not",
  );
  await expect(page.getByRole("main")).not.toContainText(/whore|best possible|100%/i);
  await page.getByRole("button", { name: "Show every word" }).click();
  await expect(fitting(page)).toContainText([/whore/, /whose/]);
});
