import type { BrowserContext } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, guessesIn, markedRows, openGame, result } from "./support/game.ts";
import { exportGames, importGames, played } from "./support/records.ts";
import { chosen } from "./support/screen.ts";

async function tabAt(context: BrowserContext, address: string) {
  const page = await context.newPage();
  await openGame(page, address);
  return page;
}

/** As when a phone has frozen a tab: it hears nothing, and finds out only when it saves. */
function deafen(context: BrowserContext) {
  return context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
}

test("games finished together in two tabs are both in the statistics", async ({
  context,
  page,
}) => {
  await page.goto("stats/");
  const seeds = ["one", "two"];
  const tabs = await Promise.all(seeds.map((seed) => tabAt(context, `./?seed=${seed}`)));
  const games = await Promise.all(seeds.map((seed) => played("wordie", { seed }, "*")));
  await Promise.all(tabs.map((tab, i) => enter(tab, "xylyl", games[i]?.secrets[0] ?? "")));
  for (const tab of tabs) await expect(result(tab)).toContainText("You won");
  await expect(page.getByRole("definition").first()).toHaveText("2 0 lost");
});

test("a move in one tab shows in another that has the same game @quick", async ({
  context,
  page,
}) => {
  const game = await played("wordie", { word: "perky" }, "crane");
  await importGames(page, [game]);
  await openGame(page, `./?resume=${game.id}`);
  await enter(await tabAt(context, `./?resume=${game.id}`), "moist");
  await expect(markedRows(page)).toHaveCount(2);
});

test("a tab that is behind never overwrites a move, and shows the newer game", async ({
  context,
  page,
}) => {
  await deafen(context);
  const game = await played("wordie", { word: "perky" }, "crane");
  await importGames(page, [game]);
  await openGame(page, `./?resume=${game.id}`);
  const other = await tabAt(context, `./?resume=${game.id}`);
  await enter(other, "moist");
  await expect(markedRows(other)).toHaveCount(2);

  await enter(page, "berry");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("another tab");
  await expect(markedRows(page).last()).toHaveAccessibleName(/^M absent/);
  expect((await exportGames(other)).map(guessesIn)).toEqual([["crane", "moist"]]);
});

test("two tabs that begin the same daily at once end up in one game", async ({ context, page }) => {
  await deafen(context);
  const tabs = [await tabAt(context, "./"), await tabAt(context, "./")] as const;
  await Promise.all([enter(tabs[0], "xylyl"), enter(tabs[1], "crwth")]);
  for (const tab of tabs) await expect(markedRows(tab)).toHaveCount(1);
  const shown = await markedRows(tabs[0]).getAttribute("aria-label");
  await expect(markedRows(tabs[1])).toHaveAccessibleName(shown ?? "");
  await giveUpGame(tabs[1]);
  const games = await exportGames(page);
  expect(games.map(({ moves }) => moves.length)).toEqual([2]);
});

const PUZZLES = { seed: "./?seed=x", challenge: chosen("wordie", { word: "perky" }) };

for (const [kind, address] of Object.entries(PUZZLES)) {
  test(`a ${kind} that is open in two tabs, or twice in one, is one game`, async ({
    context,
    page,
  }) => {
    await deafen(context);
    const frozen = await tabAt(context, address);
    for (const at of [address, "durdle/", address]) await openGame(page, at);
    await enter(page, "xylyl");
    await expect(markedRows(page)).toHaveCount(1);
    await page.goBack();
    await expect(page).toHaveURL(/durdle/);
    await page.goBack();
    await expect(markedRows(page)).toHaveText(["XYLYL"]);

    await enter(frozen, "crwth");
    await expect(markedRows(frozen)).toHaveText(["XYLYL"]);
    await giveUpGame(frozen);
    expect((await exportGames(page)).map(guessesIn)).toEqual([["xylyl"]]);
  });
}
