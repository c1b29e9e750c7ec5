import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { readRecords } from "@wordie/core";
import { expect, test } from "./support/fixtures.ts";
import { enter, guessesIn, markedRows, openGame, result } from "./support/game.ts";
import { exportFile, exportGames } from "./support/records.ts";
import { tamper } from "./support/storage.ts";

const problem = (page: Page) => page.getByRole("main").getByRole("alert");

/** What release 2's site stored for a daily when Clue was tapped. */
const CLUED = JSON.parse(
  readFileSync(new URL("../../cli/test/fixtures/clue-as-version-1.json", import.meta.url), "utf8"),
);
const WON = { ...CLUED, moves: [...CLUED.moves, ...[..."curtain"].map((guess) => ({ guess }))] };

/** Makes the database as releases 1 and 2 did. The page keeps it open unless it is told to close. */
async function openVersion1(page: Page, stores: Record<string, object>, close = true) {
  await page.goto("404.html");
  await page.evaluate(
    ({ stores, close }) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open("wordie", 1);
        opening.onupgradeneeded = () => {
          for (const name of ["games", "summaries", "lists", "notes"]) {
            const store = opening.result.createObjectStore(name);
            if (name === "games") store.createIndex("daily", ["rules.game", "source.day"]);
            for (const [key, value] of Object.entries(stores[name] ?? {})) store.put(value, key);
          }
        };
        opening.onsuccess = () => {
          if (close) opening.result.close();
          else Object.assign(window, { database: opening.result });
          resolve();
        };
      }),
    { stores, close },
  );
}

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-29T22:00:00Z"));

test("a daily that release 2 mislabelled when Clue was tapped goes on, and is won", async ({
  page,
}) => {
  await openVersion1(page, { games: { [CLUED.id]: CLUED } });
  await openGame(page, "hangman/");
  await expect(page.getByRole("main")).toContainText("Clue: hanging cloth");
  await page.keyboard.type("curtain");
  await expect(result(page)).toContainText("Day streak: 1");
  await expect(problem(page)).toBeHidden();
  expect(await exportGames(page)).toMatchObject([{ id: CLUED.id, moves: WON.moves }]);
});

for (const place of ["beside the mislabelled record", "in its tab"]) {
  test(`a win that release 2 could keep only ${place} has its streak day`, async ({ page }) => {
    const beside = place !== "in its tab" && { [`${WON.id}--1`]: WON };
    await openVersion1(page, { games: { [CLUED.id]: CLUED, ...beside } });
    if (!beside)
      await page.evaluate(`name = ${JSON.stringify(`wordie-unsaved:[${JSON.stringify(WON)}]`)}`);
    await openGame(page, "hangman/");
    await expect(result(page)).toContainText("Day streak: 1");
    expect(await exportGames(page)).toEqual([{ ...WON, version: 2 }]);
    await expect(problem(page)).toBeHidden();
  });
}

test("the other records move to a store of their own, damaged ones too", async ({ page }) => {
  const list = {
    version: 2,
    id: "file-1",
    kind: "list",
    name: "Pets",
    entries: [{ secret: "cat" }],
  };
  const notes = { dealt: "perky", "extra:list:file-1": "garbled", "extra:list:file-1:1": list };
  await openVersion1(page, { notes });
  expect(readRecords(readFileSync(await exportFile(page), "utf8")).extras).toEqual([list]);
  await expect(page.getByRole("main")).toContainText("1 other record is damaged");
  expect(await tamper(page, "extras", "get", "list:file-1")).toBe("garbled");
  expect(await tamper(page, "notes", "getAll")).toEqual(["perky"]);
});

test("an old tab that holds up the upgrade is named, and no move is lost", async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await openVersion1(old, { games: { [WON.id]: WON } }, false);
  await openGame(page, "./?seed=1");
  await enter(page, "xylyl");
  await expect(problem(page)).toContainText("Another tab has an older Wordie open");

  await old.close();
  // This waits its turn behind the upgrade.
  await tamper(page, "extras", "getAll");
  await enter(page, "crwth");
  await expect(markedRows(page)).toHaveCount(2);
  await expect(problem(page)).toBeHidden();
  const stored = await exportGames(await context.newPage());
  expect(stored.map(guessesIn)).toEqual([[..."curtain"], ["xylyl", "crwth"]]);
});
