import { truncate, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { LIMITS, mergeGames, writeRecords } from "@wordie/core";
import { expect, test } from "./support/fixtures.ts";
import { chooseFile, exportGames, importGames, manyGames, played } from "./support/records.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

const main = (page: Page) => page.getByRole("main");
const list = (page: Page, name: string) => page.getByRole("region", { name }).getByRole("link");
const figures = (page: Page) => page.locator("dd:not(#insights *)");

function daysAgo(days: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - days, 0, 0, 1);
}

test("each game and mode has its own totals, streaks and spread", async ({ page }) => {
  await page.clock.setFixedTime(daysAgo(0));
  await importGames(page, [
    await played("hangman", { word: "apple" }, "a p l e", daysAgo(5)),
    await played("wordie", {}, "xylyl !", daysAgo(4)),
    await played("wordie", {}, "*", daysAgo(3)),
    await played("wordie", { daily: true }, "xylyl *", daysAgo(1)),
    await played("wordie", { daily: true }, "xylyl *", daysAgo(0)),
  ]);
  await expect(figures(page)).toHaveText(["4 1 lost", "3 75%", "3 best 3", "2 best 2"]);
  await expect(page.locator("tr:not(#insights *)")).toHaveText(["11", "22", "30", "40", "50"]);
  await expectAccessibleInEveryTheme(page);

  await page.getByLabel("Mode").selectOption("Random");
  await expect(figures(page)).toHaveText(["2 1 lost", "1 50%", "1 best 1", "0 best 0"]);
  await expect(list(page, "History")).toHaveText([/Won, 1 guess/, /Lost/]);

  await page.getByRole("radio", { name: "Hangman" }).check();
  await expect(page.getByRole("table", { name: "wrong guesses" })).toBeVisible();
  await list(page, "History").click();
  await expect(page.getByRole("region", { name: "The verdict" })).toContainText("Skill");
});

test("with no games there is an invitation to play, and nothing to export", async ({ page }) => {
  await page.goto("stats/");
  await expect(page.getByRole("link", { name: "Play Wordie" })).toBeVisible();
  await page.getByRole("button", { name: "Export" }).click();
  await expect(main(page).getByRole("alert")).toHaveText("There are no games to export yet.");
  await expectAccessibleInEveryTheme(page);
});

test("an unfinished game is listed apart, with its secret hidden", async ({ page }) => {
  const game = await played("wordie", { word: "perky" }, "crane");
  await importGames(page, [game]);
  await expect(list(page, "Unfinished")).toHaveAttribute("href", `/?resume=${game.id}`);
  await expect(figures(page).first()).toHaveText("0 0 lost");
  expect(await page.content()).not.toMatch(/perky/i);
});

test("a long history is paged, and every page can be reached", async ({ page }) => {
  await importGames(page, await manyGames(1203));
  await expect(figures(page).first()).toHaveText("1,203 200 lost");
  await expect(list(page, "History")).toHaveCount(10);
  await page.getByRole("button", { name: "Older games" }).click();
  await expect(list(page, "History").first()).toHaveAttribute("href", /many-1192$/);
  await page.getByLabel("Page").fill("999");
  await expect(list(page, "History")).toHaveCount(3);
  await expect(list(page, "History").last()).toHaveAttribute("href", /many-0$/);
});

test("importing merges: the further copy wins, and nothing is counted twice @quick", async ({
  page,
}) => {
  const won = await played("wordie", { word: "perky" }, "crane perky");
  const begun = { ...won, moves: won.moves.slice(0, 1) };
  const others = await manyGames(3);
  await importGames(page, [begun, ...others.slice(0, 2)]);
  await importGames(page, [won, won, ...others.slice(1)]);
  await expect(main(page)).toContainText("Imported 3 games: 1 new, 1 updated, 1 already here.");
  await importGames(page, [begun]);
  expect(await exportGames(page)).toEqual(mergeGames([won], others));
});

test("an import shows in another tab without a reload", async ({ page, context }) => {
  await page.goto("stats/");
  await expect(figures(page).first()).toHaveText("0 0 lost");
  await importGames(await context.newPage(), await manyGames(2));
  await expect(figures(page).first()).toHaveText("2 0 lost");
});

test("a file saved as people save them gives the same games as a clean one", async ({ page }) => {
  const games = await manyGames(4);
  const text = writeRecords(games);
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const files = [
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(windows, "utf16le").swap16(),
    Buffer.from(JSON.stringify(JSON.parse(text), null, "\t")),
  ];
  for (const [index, file] of files.entries()) {
    await page.goto("stats/");
    await chooseFile(page, file);
    await expect(main(page)).toContainText(`Imported 4 games: ${index ? 0 : 4} new, 0 updated`);
    await expect(main(page).getByRole("alert")).toBeHidden();
  }
  expect(await exportGames(page)).toEqual(games);
});

test("of a damaged file, all that can be read is kept and the rest is reported", async ({
  page,
}) => {
  const text = writeRecords(await manyGames(4)).replace('2,"id":"many-1"', '3,"id":"many-1"');
  await page.goto("stats/");
  await chooseFile(page, Buffer.from(text.slice(0, -20)));
  await expect(main(page)).toContainText("Imported 2 games");
  await expect(main(page).getByRole("alert")).toContainText(
    /damaged or cut off.*1 damaged game.*1 newer game/,
  );
});

test("a file that is empty, not ours or over 100 MB is refused with its reason", async ({
  page,
}, testInfo) => {
  const huge = testInfo.outputPath("huge.json");
  await writeFile(huge, "");
  await truncate(huge, LIMITS.recordsBytes + 1);
  await page.goto("stats/");
  for (const [file, reason] of [
    [Buffer.alloc(0), "is empty"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1]), "holds no Wordie records"],
    [huge, "over 100 MB"],
  ] as const) {
    await chooseFile(page, file);
    await expect(main(page).getByRole("alert")).toContainText(reason);
  }
});
