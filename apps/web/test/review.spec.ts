import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { importGames, played } from "./support/records.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

const turns = (page: Page) =>
  page.getByRole("region", { name: "Guess by guess" }).getByRole("listitem");
const problem = (page: Page) => page.getByRole("main").getByRole("alert");

async function review(page: Page, guesses: string, secret = "") {
  await page.getByLabel("Your guesses").fill(guesses);
  await page.getByLabel("The answer, if you missed it").fill(secret);
  await page.keyboard.press("Enter");
}

test("typed guesses are graded one by one, and the secret stays out of the address", async ({
  page,
}) => {
  await page.goto("review/");
  await review(page, "CRANE, moist\nperky");
  await expect(turns(page)).toHaveCount(3);
  await expect(turns(page).first()).toContainText("opening");
  await expect(turns(page).nth(1)).toContainText(/MOIST\d+ groups, the largest of \d+/);
  await expect(page.getByRole("region", { name: "The verdict" })).toContainText(
    /Won in 3.*uess \d/,
  );
  await page.getByText("Luck and the coach's game").click();
  await expect(page.getByRole("region", { name: "The coach's game" })).toContainText("PERKY.");
  await expect(turns(page).last()).toContainText("and this solved it");
  await expect(page.getByRole("table", { name: "Words left" })).toContainText("PERKYsolved");
  await expect(page.getByRole("log")).toContainText(/Skill \d+ out of 100/);
  expect(page.url()).toMatch(/\/review\/$/);
  await expectAccessibleInEveryTheme(page);
  await page.reload();
  await expect(turns(page)).toHaveCount(3);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
] as const) {
  test(`at ${width} by ${height}, the result, board and lesson are the first screen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("review/");
    await review(page, "crane mosit fuzzy jerky berry perky");
    await expect(problem(page)).toContainText("MOSIT, in row 2, is not in the dictionary");
    await page.getByRole("button", { name: "Use MOIST" }).click();
    const lesson = page.getByRole("region", { name: "The verdict" }).getByText(/^At guess \d/);
    const result = page.getByRole("heading", { name: "Won in 6" });
    await expect(turns(page)).toHaveCount(6);
    for (const part of [result, lesson, ...(await turns(page).all())]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByLabel("Your guesses")).not.toBeInViewport();
    const row = turns(page).nth(2);
    const [reason, before] = [row.getByText("The coach would have"), await row.boundingBox()];
    await expect(reason).toBeHidden();
    await row.getByRole("img").click();
    await expect(reason).toBeVisible();
    expect((await row.boundingBox())?.y).toBe(before?.y);
  });
}

test("a review has an address, which shows nothing of the game until asked", async ({ page }) => {
  await page.goto("review/?hard=1");
  await review(page, "crane moist perky");
  await expect(turns(page).nth(1)).toContainText("MOIST breaks hard mode");
  const graded = await turns(page).allTextContents();
  const link = await page.getByRole("link", { name: "Link to this review" }).getAttribute("href");
  await page.goto("about:blank");
  await page.goto(`${link}`);
  const show = page.getByRole("button", { name: "Show the review" });
  await expect(show).toBeVisible();
  expect(link + (await page.getByRole("main").innerText())).not.toMatch(/perky|moist/i);
  await show.click();
  await expect(turns(page)).toHaveText(graded);
  await page.goto(`${link}`.slice(0, -2));
  await expect(problem(page)).toContainText("link to a review is damaged");
});

test("a lost game with a word we lack and a repeated guess is graded", async ({ page }) => {
  await page.goto("review/");
  await review(page, "firma crane crane moist berry jerky", " Perky ");
  await page.getByRole("button", { name: "Keep FIRMA" }).click();
  await expect(turns(page)).toHaveCount(6);
  await expect(page.getByRole("main")).not.toContainText("solved");
});

test("with only NIGHT and MIGHT left, either gets the top grade @quick", async ({ page }) => {
  await page.goto("review/?odds=even");
  for (const [last, luck] of [
    ["might night", "unlucky"],
    ["night", "lucky"],
  ]) {
    await review(page, `flows bread tight ${last}`, "night");
    await expect(turns(page).nth(3)).toContainText(
      new RegExp(`100 skill.*2 words before.*: ${luck}`),
    );
  }
});

test("guesses that cannot be read get their reason, and can be corrected", async ({ page }) => {
  await page.goto("review/");
  await review(page, "");
  await expect(problem(page)).toContainText("There are no guesses to review");
  await review(page, "crane moist perk");
  await expect(problem(page)).toContainText('Row 3: "perk" has 4 letters');
  await expectAccessibleInEveryTheme(page);
  await review(page, "crane moist perky");
  await expect(turns(page)).toHaveCount(3);
  await expect(problem(page)).toBeHidden();
});

test("a saved game of Hangman, or of several boards, opens by its id", async ({ page }) => {
  const hangman = await played("hangman", { word: "apple", hints: false }, "e z a p l");
  const boards = await played("wordie", { word: "crane,perky" }, "moist crane perky");
  await importGames(page, [hangman, boards]);

  await page.goto(`review/?id=${hangman.id}`);
  await expect(turns(page)).toHaveCount(5);
  await expect(turns(page).nth(1)).toContainText("likelier");
  await expectAccessibleInEveryTheme(page);

  await page.goto(`review/?id=${boards.id}`);
  await expect(turns(page).first().getByRole("img")).toHaveCount(2);
  await expect(turns(page).last().getByRole("img")).toHaveCount(1);
  await expect(turns(page).last()).toContainText("Board 2");
  await expectAccessibleInEveryTheme(page);
});

test("an unfinished game is not reviewed, since that would show its secret", async ({ page }) => {
  const game = await played("durdle", { word: "perky" }, "crane");
  await importGames(page, [game]);
  await page.goto(`review/?id=${game.id}`);
  const resume = page.getByRole("link", { name: "Resume" });
  await expect(resume).toHaveAttribute("href", `/durdle/?resume=${game.id}`);
  expect(await page.content()).not.toMatch(/perky/i);
});

test("an id that is not saved here says so, and offers the form", async ({ page }) => {
  await page.goto("review/?id=<script>");
  await expect(problem(page)).toContainText("not saved in this browser");
  await review(page, "crane perky");
  await expect(turns(page)).toHaveCount(2);
});

test("a form that release 2 left in the browser's history opens its review", async ({ page }) => {
  await page.goto("review/");
  await review(page, "crane moist perky");
  await expect(turns(page)).toHaveCount(3);
  await page.evaluate(() => {
    const { parsed, ...boxes } = JSON.parse(history.state.fields.entered);
    const entered = JSON.stringify({ ...boxes, brought: parsed });
    history.replaceState({ ...history.state, fields: { entered } }, "");
  });
  await page.reload();
  await expect(turns(page)).toHaveCount(3);
});

test("a game is judged on the morning that the player names", async ({ page }) => {
  const days = { "2021-06-19": "peony", "2021-06-20": "ebony" };
  await page.route("**/past-answers.json", (route) =>
    route.fulfill({ json: { day: "2021-06-20", words: [], days } }),
  );
  await page.goto("review/");
  await page.getByRole("textbox").first().fill("irony ebony");
  await page.keyboard.press("Enter");
  const main = page.getByRole("main");
  await expect(main).toContainText("known only up to 2021-06-20");
  await page.locator("input[type=date]").fill("2021-06-20");
  await expect(main).not.toContainText("known only up to");
  await expect(page.getByRole("region", { name: "The verdict" })).toContainText("100");
  await expect(page.locator("input[type=date]")).toHaveValue("2021-06-20");
});
