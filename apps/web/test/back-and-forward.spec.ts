import type { Page } from "@playwright/test";
import { QUIET_FLAGS } from "./support/browser.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { played } from "./support/records.ts";
import { button, draft, openModes, reload, title } from "./support/screen.ts";

test.use({ reducedMotion: "reduce" });

async function startRandom(page: Page) {
  await button(await openModes(page, "New game"), "Start").click();
  await expect(title(page)).toHaveText("Wordie");
}

async function guess(page: Page, word: string) {
  await enter(page, word);
  await expect(markedRows(page).last()).toHaveText(word.toUpperCase());
}

/** Playwright loses sight of a page that comes from the cache, so this asks the tab itself. */
async function tabOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const run = async (expression: string) =>
    (await devtools.send("Runtime.evaluate", { expression }).catch(() => undefined))?.result.value;
  const text = (selector: string) =>
    `[...document.querySelectorAll("${selector}")].map((one) => one.textContent).join(" ")`;
  const screen = text("h1, main [data-marks]:not(dialog *), [data-draft]");
  return { run, shows: (wanted: RegExp) => expect.poll(() => run(screen)).toMatch(wanted) };
}

for (const cached of [true, false]) {
  test(`each history entry keeps its game, with the back/forward cache ${cached ? "on" : "off"}`, async ({
    playwright,
    baseURL,
  }) => {
    const browser = await playwright.chromium.launch({
      executablePath: process.env.WORDIE_BROWSER,
      // The headless shell has the cache only when asked.
      args: cached ? [...QUIET_FLAGS, "--enable-bfcache"] : QUIET_FLAGS,
      ignoreDefaultArgs: cached ? ["--disable-back-forward-cache"] : [],
    });
    const page = await browser.newPage({ baseURL });
    await openGame(page, "./");
    await guess(page, "xylyl");
    await startRandom(page);
    await guess(page, "crwth");
    await page.keyboard.type("ab");
    await expect(draft(page)).toHaveText("AB");
    const { run, shows } = await tabOf(page);
    await run("window.kept = true");
    await button(page, "Games").click();
    await page.getByRole("link", { name: "Hangman" }).click();
    await shows(/^Hangman #/);

    await run("history.back()");
    await shows(/^Wordie CRWTH AB$/);
    expect(await run("'kept' in window")).toBe(cached);
    await run("history.back()");
    await shows(/^Wordie #\d+ XYLYL $/);
    await run("location.reload()");
    await expect.poll(() => run("'kept' in window")).toBe(false);
    await shows(/^Wordie #\d+ XYLYL $/);
    await run("history.forward()");
    await shows(/^Wordie CRWTH AB$/);
    await run("history.forward()");
    await shows(/^Hangman #/);
    await browser.close();
  });
}

test("Back after Play again shows the result, and Forward the untouched game", async ({ page }) => {
  await openGame(page, "?seed=7");
  await giveUpGame(page);
  await button(page, "Play again").click();
  await page.keyboard.type("ab");
  await expect(draft(page)).toHaveText("AB");
  await page.goBack();
  await expect(result(page)).toContainText("You gave up");
  await expect(page).toHaveURL(/seed=7$/);
  await page.goForward();
  await expect(draft(page)).toHaveText("AB");
});

test("an entry that comes back shows the moves made since", async ({ page }) => {
  await openGame(page, "./");
  await guess(page, "xylyl");
  await startRandom(page);
  await guess(page, "crwth");
  await page.getByRole("banner").getByRole("link", { name: "Play" }).click();
  await expect(markedRows(page)).toHaveText(["XYLYL"]);
  await guess(page, "salet");
  await page.goBack();
  await expect(markedRows(page)).toHaveText(["CRWTH"]);
  await page.goBack();
  await expect(markedRows(page)).toHaveText(["XYLYL", "SALET"]);
});

test("unfinished games and today's result are one tap from the board", async ({ page }) => {
  const others = page.getByRole("navigation", { name: "Your other games" });
  await openGame(page, "./");
  await giveUpGame(page);
  await button(page, "Play again").click();
  await guess(page, "crwth");
  await button(others, "Today’s result").click();
  await expect(result(page)).toContainText("You gave up");
  await reload(page);
  await expect(result(page)).toContainText("You gave up");
  await button(others, /^Resume/).click();
  await expect(markedRows(page)).toHaveText(["CRWTH"]);
});

test("Back closes a dialog, and gives up neither game", async ({ page }) => {
  await openGame(page, "./");
  await guess(page, "xylyl");
  await startRandom(page);
  await guess(page, "crwth");
  for (const opener of ["Give up", "Modes", "Help"]) {
    await button(page, opener).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(markedRows(page)).toHaveText(["XYLYL"]);
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(button(page, "Give up")).toBeEnabled();
    await page.goForward();
    await expect(markedRows(page)).toHaveText(["CRWTH"]);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("an entry that release 2 made opens its unsaved game and row", async ({ page }) => {
  await openGame(page, "./");
  const game = { ...(await played("wordie", { word: "perky" }, "crane")), version: 1 };
  const sitting = { game, asked: {}, liked: {}, draft: "ab" };
  await page.evaluate((state) => history.replaceState(state, ""), { sitting });
  await reload(page);
  await expect(markedRows(page)).toHaveText(["CRANE"]);
  await expect(draft(page)).toHaveText("AB");
});
