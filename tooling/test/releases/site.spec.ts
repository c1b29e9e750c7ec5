import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "../../../apps/web/test/support/fixtures.ts";
import { enter, markedRows, openGame, result } from "../../../apps/web/test/support/game.ts";
import { chooseFile } from "../../../apps/web/test/support/records.ts";
import { draft, openModes, reload, shown } from "../../../apps/web/test/support/screen.ts";
import { restoreStorage } from "../support/browser-storage.ts";
import { dealtAt, exportedGames } from "../support/dealt-at.ts";
import { partOf, recordsBeside } from "../support/promised.ts";
import { RELEASES } from "./releases.ts";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

test("/solve and /review take their options from the address", async ({ page }) => {
  for (const route of ["solve", "review"]) {
    await page.goto(`${route}/?length=6&turns=9`);
    await expect(page.getByLabel("Turns")).toHaveValue("9");
  }
});

async function expectExported(page: Page, records: Record<string, unknown>[]) {
  const [got, promised] = recordsBeside(await exportedGames(page), records);
  expect(got).toEqual(promised);
}

for (const { number, folder, has, read } of RELEASES) {
  for (const { address, now, deals } of read("addresses")) {
    test(`${address.slice(0, 80)} deals what it dealt in release ${number}`, async ({ page }) => {
      await page.clock.setFixedTime(now);
      expect(partOf(await dealtAt(page, address), deals)).toEqual(deals);
    });
  }

  test(`release ${number}'s export from the terminal is imported whole`, async ({ page }) => {
    await page.goto("stats/");
    await chooseFile(page, join(folder, "export.json"));
    await expect(page.getByRole("main")).toContainText("Imported");
    await expectExported(page, read("export").games);
  });

  test.describe(`in a browser that release ${number} was played in`, () => {
    const { now, address, storage, games } = read("browser");
    const [won, , , , , daily, challenge, ownWords] = games;

    test.beforeEach(async ({ page }) => {
      await page.clock.setFixedTime(now);
      await restoreStorage(page, address, storage);
    });

    test("every game is there, is counted, and has its review", async ({ page }) => {
      await expectExported(page, games);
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
      // Release 1 kept the letters apart from the history entry, where they are no longer looked for.
      await expect(draft(page)).toHaveText(storage.entry ? "ZZ" : "");
    });

    test("unfinished games go on, by route, link and id", async ({ page }) => {
      const addresses = ["./", `?challenge=${read("codes")[0].code}`];
      for (const [index, game] of [daily, challenge, ownWords].entries()) {
        await openGame(page, addresses[index] ?? `durdle/?resume=${game.id}`);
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
      await openGame(page, `hangman/?seed=7&words=${ownWords.list}`);
      await page.keyboard.type("zyxqwfpg");
      await expect(result(page)).toContainText("Congratulations");
      const played = await exportedGames(page);
      const having = (fields: Record<string, unknown>) => expect.objectContaining(fields);
      expect(played).toContainEqual(having({ source: daily.source, rules: ownWords.rules }));
      expect(played).toContainEqual(having({ list: ownWords.list, rules: having({ guesses: 8 }) }));
    });
  });

  if (!has("full-browser")) continue;

  test.describe(`in a browser with every kind of record of release ${number}`, () => {
    const { now, storage, games, shared } = read("full-browser");

    test.beforeEach(async ({ page }) => {
      await page.clock.setFixedTime(now);
      await restoreStorage(page, "./", storage);
    });

    test("every record is there, even a game that the release itself could not open", async ({
      page,
    }) => {
      const { entries } = storage.stores.find(({ name }: { name: string }) => name === "games");
      const stored = entries.map(({ value }: { value: unknown }) => value);
      await expectExported(page, [
        ...stored,
        ...games.filter((record: object) => "kind" in record),
      ]);
      await openGame(page, "hangman/");
      await expect(shown(page, /^Clue: \S/)).toBeVisible();
    });

    test("a set goes on, its sheet opens, and the lists are offered", async ({ page }) => {
      await openGame(page, `hangman/#challenge=${shared.SET}`);
      await expect(shown(page, "Week: word 2 of 3")).toBeVisible();
      const lists = (await openModes(page, "New game")).getByLabel("My lists");
      for (const name of ["French", "Week", "Zoo"]) await expect(lists).toContainText(name);
      await page.goto(`scores/#sheet=${shared.SHEET}`);
      await expect(page.getByRole("rowheader", { name: "Zoë" })).toBeVisible();
    });
  });
}
