import type { Locator, Page } from "@playwright/test";
import { writeRecords } from "@wordie/core";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { chooseFile, manyGames } from "./support/records.ts";
import { button, chosen, EIGHT, key, MISSES, problem, shown } from "./support/screen.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

const board = (page: Page, number: number) => page.getByRole("region", { name: `Board ${number}` });
const across = (parts: Locator) =>
  parts.evaluateAll((all) => new Set(all.map((one) => (one as HTMLElement).offsetLeft)).size);

async function expectTextInside(control: Locator) {
  await expect(control).toBeInViewport({ ratio: 0.99 });
  const spill = await control.evaluate((element) => {
    const text = document.createRange();
    text.selectNodeContents(element);
    return text.getBoundingClientRect().width - element.clientWidth;
  });
  expect(spill).toBeLessThanOrEqual(0);
}

test("a phone's header is whole in every language, and leads to each game", async ({ page }) => {
  const header = page.getByRole("banner");
  const friends = { es: "Amigos", fr: "Amis", de: "Freunde", pt: "Amigos", en: "Friends" };
  for (const [language, name] of Object.entries(friends)) {
    await page.addInitScript(
      (chosen) => localStorage.setItem("wordie:language", chosen),
      JSON.stringify({ language }),
    );
    await page.goto("friends/");
    await expect(header.getByRole("link", { name })).toHaveAttribute("aria-current", "page");
    const tabs = header.getByRole("navigation");
    expect(await tabs.evaluate((all) => all.scrollWidth - all.clientWidth), language).toBe(0);
  }
  await button(header, "Games").click();
  for (const name of ["Hangman", "Coach"])
    await expectTextInside(header.getByRole("link", { name }));
});

test("with 24 px text the menu and Play again are whole, and links are a finger high", async ({
  page,
}) => {
  await openGame(page, "./");
  await giveUpGame(page);
  for (const link of [button(page, "More"), page.getByRole("link", { name: "streak" })]) {
    expect((await link.boundingBox())?.height).toBeGreaterThanOrEqual(44);
  }
  await page.addStyleTag({ content: "html { font-size: 24px }" });
  await expectTextInside(button(page, "Settings"));
  await expectTextInside(button(page, "Play again"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("on a phone held sideways Enter fits its key, and no banner covers the result", async ({
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openGame(page, "./?seed=7");
  await expectTextInside(key(page, "Enter").locator("span"));
  await giveUpGame(page);
  const [banner, ending] = [
    await shown(page, 'Seed "7"').boundingBox(),
    await result(page).boundingBox(),
  ];
  expect(Number(banner?.x) + Number(banner?.width)).toBeLessThan(Number(ending?.x));
  await expectTextInside(button(page, "More"));
});

test("eight boards stand as the keys' marks do, each with its last row in view", async ({
  page,
}) => {
  await openGame(page, chosen("wordie", { word: EIGHT }));
  await enter(page, ...MISSES.slice(0, 12));
  await expect(markedRows(page)).toHaveCount(96);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [390, 844],
    [1440, 900],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const number of [1, 8]) {
      await expect(board(page, number).locator("[data-marks]").last()).toBeInViewport({
        ratio: 0.9,
      });
    }
    const boards = page.getByRole("region", { name: /^Board \d/ });
    const pips = key(page, "A").locator("[data-pip]");
    await expect.poll(async () => (await across(boards)) - (await across(pips))).toBe(0);
  }
});

test("a won game of four boards still shows its guesses", async ({ page }) => {
  const secrets = EIGHT.split(",").slice(0, 4);
  await openGame(page, chosen("wordie", { word: secrets.join() }));
  await enter(page, "crane", ...secrets);
  await expect(result(page)).toBeVisible();
  await expect(markedRows(page)).toHaveCount(2 + 3 + 4 + 5);
  await expect(markedRows(page).first()).toBeInViewport();
});

test("the warning about a cut-off import is in view", async ({ page }) => {
  await page.goto("stats/");
  await chooseFile(page, Buffer.from(writeRecords(await manyGames(30)).slice(0, -20)));
  await expect(page.getByRole("definition").first()).toContainText("29");
  await expect(problem(page)).toContainText("cut off");
  await expect(problem(page)).toBeInViewport({ ratio: 0.99 });
});
