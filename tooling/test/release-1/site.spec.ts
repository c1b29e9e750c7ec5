import { join } from "node:path";
import { expect, test } from "../../../apps/web/test/support/fixtures.ts";
import { chooseFile } from "../../../apps/web/test/support/records.ts";
import { draft, reload } from "../../../apps/web/test/support/screen.ts";
import { enter, markedRows, result, sitDown } from "../../../apps/web/test/support/table.ts";
import { restoreStorage } from "../support/browser-storage.ts";
import { dealtAt, exportedGames } from "../support/dealt-at.ts";
import { FIXTURES, readFixture } from "./read-fixture.ts";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

for (const { address, now, deals } of readFixture("addresses")) {
  test(`${address} deals what it dealt in release 1`, async ({ page }) => {
    await page.clock.setFixedTime(now);
    expect(await dealtAt(page, address)).toEqual(deals);
  });
}

test("release 1's export from the terminal is imported whole", async ({ page }) => {
  await page.goto("stats/");
  await chooseFile(page, join(FIXTURES, "export.json"));
  await expect(page.getByRole("main")).toContainText("Imported");
  expect(await exportedGames(page)).toEqual(readFixture("export").games);
});

test("/solve and /review take their options from the address", async ({ page }) => {
  for (const route of ["solve", "review"]) {
    await page.goto(`${route}/?length=6&turns=9`);
    await expect(page.getByLabel("Turns")).toHaveValue("9");
  }
});

test.describe("in a browser that release 1 was played in", () => {
  const { now, address, storage, games } = readFixture("browser");
  const [won, , , , , daily, challenge, ownWords] = games;

  test.beforeEach(async ({ page }) => {
    await page.clock.setFixedTime(now);
    await restoreStorage(page, address, storage);
  });

  test("every game is there, is counted, and has its review", async ({ page }) => {
    expect(await exportedGames(page)).toEqual(games);
    const history = page.getByRole("region", { name: "History" }).getByRole("link");
    await page.getByRole("radio", { name: "Wordie" }).check();
    await expect(history).toHaveCount(3);
    await expect(page.getByRole("definition").filter({ hasText: "2 best 2" })).toHaveCount(1);
    await page.goto(`review/?id=${won.id}`);
    await expect(page.getByRole("main")).toContainText(won.secrets[0], { ignoreCase: true });
  });

  test("an open tab reloads into its game, with the letters typed", async ({ page }) => {
    await reload(page);
    await expect(markedRows(page)).toHaveCount(1);
    await expect(draft(page)).toHaveText("ZZ");
  });

  test("unfinished games go on, by route, link and id", async ({ page }) => {
    const addresses = ["./", `?challenge=${readFixture("codes")[0].code}`];
    for (const [index, game] of [daily, challenge, ownWords].entries()) {
      await sitDown(page, addresses[index] ?? `durdle/?resume=${game.id}`);
      await expect(markedRows(page)).toHaveCount(1);
      await enter(page, ...game.secrets);
      await expect(result(page)).toContainText("You won");
    }
    expect(await exportedGames(page)).toHaveLength(games.length);
  });

  test("the word file, options, look and welcome are remembered", async ({ page }) => {
    await page.goto("durdle/");
    await page.locator("main[aria-busy=false]").waitFor({ state: "attached" });
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("html")).toHaveAttribute("data-high-contrast", "true");
    await enter(page, "crane");
    await expect(markedRows(page)).toHaveCount(1);
    await sitDown(page, `hangman/?seed=7&words=${ownWords.list}`);
    await page.keyboard.type("zyxqwfpg");
    await expect(result(page)).toContainText("Congratulations");
    const played = await exportedGames(page);
    const having = (fields: Record<string, unknown>) => expect.objectContaining(fields);
    expect(played).toContainEqual(having({ source: daily.source, rules: ownWords.rules }));
    expect(played).toContainEqual(having({ list: ownWords.list, rules: having({ guesses: 8 }) }));
  });
});
