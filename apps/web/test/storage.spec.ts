import type { Page } from "@playwright/test";
import { type Game, writeRecords } from "@wordie/core";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, guessesIn, markedRows, openGame, result } from "./support/game.ts";
import { PAST } from "./support/past-answers.ts";
import { chooseFile, exportGames, importGames, manyGames, played } from "./support/records.ts";
import { button, shown } from "./support/screen.ts";
import { tamper } from "./support/storage.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

const problem = (page: Page) => page.getByRole("main").getByRole("alert");

const FAULTS = {
  "blocks storage": () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied.", "SecurityError");
        },
      });
    }
  },
  "does not answer": () => {
    IDBFactory.prototype.open = () =>
      Object.create(IDBRequest.prototype, {
        addEventListener: { value: () => {} },
        removeEventListener: { value: () => {} },
      });
  },
  "a newer release": () => {
    indexedDB.open("wordie", 3);
  },
  "is damaged": () => {
    indexedDB.open("wordie", 2);
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`a game that cannot be saved (${fault}) says so, and is played and reviewed`, async ({
    page,
  }) => {
    await page.addInitScript(cause);
    await openGame(page, "./?seed=1");
    await enter(page, "xylyl");
    await expect(problem(page)).toContainText(new RegExp(`cannot save.*${fault}`));
    await giveUpGame(page);
    await result(page).getByRole("link", { name: "Review" }).click();
    const rows = page.getByRole("region", { name: "Guess by guess" }).getByRole("img");
    await expect(rows).toHaveAccessibleName(/^X .*, Y .*, L .*, Y .*, L /);
  });
}

test("a daily won with Hangman's clue is kept, with its streak day", async ({ page }) => {
  const now = new Date(2026, 11, 29, 12);
  await page.clock.setFixedTime(now);
  const [secret = ""] = (await played("hangman", { daily: true }, "e", now)).secrets;
  await openGame(page, "hangman/");
  await button(page, "Clue").click();
  await expect(page.locator("main").getByText(/^Clue: \S/)).toBeVisible();
  await page.keyboard.type([...new Set(secret)].join(""));
  await expect(result(page)).toContainText("Day streak: 1");
  await page.reload();
  await expect(result(page)).toContainText("Day streak: 1");
  await expect(problem(page)).toBeHidden();

  // Another tab has nothing but what was stored.
  const [game] = await exportGames(await page.context().newPage());
  expect(game && [game.moves[0], guessesIn(game)]).toEqual([
    { coach: true, clue: expect.any(String) },
    [...new Set(secret)],
  ]);
  expect(await tamper(page, "games", "get", game?.id)).toEqual(game);
});

test("moves made while storage is full are saved once there is room", async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  await page.goto("solve/");
  const origin = new URL(page.url()).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await openGame(page, "./?seed=1");
  await enter(page, "xylyl");
  await expect(problem(page)).toContainText("storage is full");
  await giveUpGame(page);
  await page.goto("stats/");
  await chooseFile(page, Buffer.from(writeRecords(await manyGames(3))));
  await expect(problem(page).last()).toContainText("Could not import 3 games");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await openGame(page, "./?seed=2");
  await enter(page, "crwth");
  await expect(markedRows(page)).toHaveCount(1);
  const stored = async () => (await exportGames(await context.newPage())).map(guessesIn);
  await expect.poll(stored).toEqual([["xylyl"], ["crwth"]]);
});

test("a record that is damaged or newer is reported, and never overwritten", async ({ page }) => {
  const games = await manyGames(3);
  const spoilt = [
    { ...games[0], moves: "lost" },
    { ...games[1], version: 3 },
  ];
  await importGames(page, games.slice(2));
  for (const record of spoilt) await tamper(page, "games", "put", record, record.id);

  await page.reload();
  await expect(problem(page)).toContainText(
    /1 saved game is damaged.*1 saved game is from a newer release/,
  );
  await expect(page.getByRole("definition").first()).toHaveText("1 0 lost");
  await page.goto("review/?id=many-1");
  await expect(problem(page)).toContainText("from a newer release");

  await importGames(page, games);
  await expect(page.getByRole("definition").first()).toHaveText("3 0 lost");
  for (const record of spoilt)
    expect(await tamper(page, "games", "get", record.id)).toEqual(record);
});

test("a damaged game is restored by an import, and can be won", async ({ page }) => {
  const game = await played("wordie", { word: "perky" }, "crane");
  await importGames(page, [game]);
  await tamper(page, "games", "put", { ...game, moves: "lost" }, game.id);
  await importGames(page, [game]);
  await openGame(page, `./?resume=${game.id}`);
  await enter(page, "perky");
  await expect(result(page)).toContainText("You won");
  await expect(problem(page)).toBeHidden();
  expect((await exportGames(page)).map(guessesIn)).toEqual([["crane", "perky"]]);
  await expect(page.getByRole("definition")).toContainText(["1 0 lost"]);
  await expect(page.getByRole("region", { name: "Unfinished" })).toBeHidden();
  await expect(problem(page)).toBeHidden();
});

test("a connection that is cut without a word, as on iOS, is opened again", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      Object.assign(window, { cut: () => this.close() });
      return transaction.apply(this, args);
    };
  });
  await openGame(page, "./");
  await enter(page, "xylyl");
  await expect(markedRows(page)).toHaveCount(1);
  await page.evaluate("cut()");
  await enter(page, "crwth");
  await expect(markedRows(page)).toHaveCount(2);
  await expect(problem(page)).toBeHidden();
  expect((await exportGames(await page.context().newPage())).map(guessesIn)).toEqual([
    ["xylyl", "crwth"],
  ]);
});

test("a record that is damaged in mid-game is left alone, and the game goes on", async ({
  page,
}) => {
  const game = await played("wordie", { word: "perky" }, "crane");
  await importGames(page, [game]);
  await openGame(page, `./?resume=${game.id}`);
  await tamper(page, "games", "put", "garbled", game.id);
  await enter(page, "perky");
  await expect(result(page)).toContainText("You won");
  await expect(problem(page)).toContainText("its record was left as it is");
  expect(await tamper(page, "games", "get", game.id)).toBe("garbled");
});

test("random games repeat no secret, even if all that is derived from the records is lost", async ({
  page,
}) => {
  const [first, second, ...dealt] = PAST.words;
  const games = (await manyGames(dealt.length)).map(
    (game, n): Game => ({ ...game, secrets: dealt.slice(n, n + 1), moves: [{ giveUp: true }] }),
  );
  await importGames(page, games);
  await tamper(page, "notes", "clear");
  await tamper(page, "summaries", "clear");
  await tamper(page, "summaries", "put", { id: "many-0", secrets: 7 }, "many-0");

  await openGame(page, "./?turns=6");
  await giveUpGame(page);
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(result(page)).toBeHidden();
  await giveUpGame(page);
  const secrets = (await exportGames(page)).slice(-2).flatMap((game) => game.secrets);
  expect(secrets.sort()).toEqual([first, second].sort());
  await expect(page.getByRole("definition").first()).toContainText(String(PAST.words.length));
});

test("the browser is asked to keep the records once there is a result", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => !!Object.assign(window, { asked: true });
  });
  await openGame(page, "./");
  await giveUpGame(page);
  await page.waitForFunction(() => "asked" in window);
});

for (const persistent of [false, true]) {
  test(`a streak in storage that is ${persistent ? "kept gets no warning" : "not kept gets one, with a way out"}`, async ({
    page,
  }) => {
    await page.addInitScript((granted) => {
      StorageManager.prototype.persist = async () => granted;
    }, persistent);
    const days = [new Date(2026, 2, 8, 12), new Date(2026, 2, 9, 12)];
    await page.clock.setFixedTime(days[1] as Date);
    await importGames(
      page,
      await Promise.all(days.map((day) => played("wordie", { daily: true }, "*", day))),
    );
    await openGame(page, "./");
    if (!persistent) {
      await expect(shown(page, "may erase your streak")).toBeVisible();
      await expectAccessibleInEveryTheme(page);
      const downloading = page.waitForEvent("download");
      await button(page, "Export").click();
      expect((await downloading).suggestedFilename()).toBe("wordie-2026-03-09.json");
      await button(page, "Install").click();
      await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
      await openGame(page, "./");
    }
    await expect(result(page)).toContainText("Day streak: 2");
    await expect(shown(page, "may erase your streak")).toBeHidden();
  });
}
