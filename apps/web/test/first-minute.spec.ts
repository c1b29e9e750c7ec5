import type { Page } from "@playwright/test";
import { loadSchedule } from "@wordie/words";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { chooseFile } from "./support/records.ts";
import { button, keyboard, openModes, reload, shown, title } from "./support/screen.ts";

test.use({ reducedMotion: "reduce", timezoneId: "UTC", viewport: { width: 320, height: 568 } });
test.beforeEach(({ page }) => page.clock.setFixedTime("2026-03-09T12:00Z"));

const leading = (page: Page) => result(page).locator("[data-variant=primary]");
const html = (page: Page) => page.locator("html");

async function openSettings(page: Page) {
  await button(page, "Settings").click();
  return page.getByRole("dialog");
}

test("the settings change the daily until it is begun, and Share leads after it", async ({
  page,
}) => {
  await openGame(page, "./");
  const settings = await openSettings(page);
  await settings.getByLabel("Hard mode").check();
  await settings.getByLabel("Six turns").check();
  await settings.getByLabel("Keyboard layout").selectOption("AZERTY");
  await button(settings, "Close").click();
  await expect(shown(page, /^Daily.*6\sturns · hard\smode$/)).toBeVisible();
  await enter(page, "xylyl");
  await expect(markedRows(page)).toHaveCount(1);

  await openSettings(page);
  await expect(settings).toContainText("The game that you have begun keeps its rules.");
  await settings.getByLabel("Six turns").uncheck();
  await expectAccessible(page);
  await reload(page);
  await expect(shown(page, "5 turns left")).toBeVisible();
  await expect(keyboard(page)).toContainText(/^AZERTYUIOP/);

  await enter(page, (await loadSchedule("wordie"))[67] as string);
  await expect(leading(page)).toHaveText("Share");
  await expect(result(page)).toContainText("Day streak: 1");
  await expect(result(page).getByRole("img")).toHaveAccessibleName(/1: 0 wins, 2: 1 win, 3: 0/);
  await expect(result(page).getByRole("button")).toHaveText(["Share", "Play again", "More"]);
  await expect(button(page, "More")).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  await page.clock.setFixedTime("2026-03-10T08:00Z");
  await expect(leading(page)).toHaveText("Play today’s daily");
});

test("four boards set hard mode aside, and unfinished games are one entry", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["wordie:options:wordie"] ??= '{"hard":true,"turns":6}';
  });
  await openGame(page, "./");
  const modes = await openModes(page, "New game");
  await modes.getByRole("radio", { name: "4" }).check();
  await expect(modes).toContainText("It stays on for your other games.");
  await button(modes, "Start").click();
  await expect(shown(page, "four five-letter words in nine turns")).toBeVisible();
  await giveUpGame(page);
  await button(page, "Play again").click();
  await expect(shown(page, "four five-letter words in nine turns")).toBeVisible();
  await enter(page, "xylyl");
  await expect(markedRows(page)).toHaveCount(4);

  await button(page, "Modes").click();
  await expect(modes.getByLabel("Letters", { exact: true })).toBeHidden();
  await button(modes, /^Long word/).click();
  await expect(shown(page, /^7\sletters · 6\sturns · hard\smode$/)).toBeVisible();
  await enter(page, "rhythms");
  await expect(markedRows(page)).toHaveCount(1);

  await openGame(page, "./");
  await expect(shown(page, /^Daily.*6\sturns · hard\smode$/)).toBeVisible();
  await button(page, "2 unfinished games").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /1 guess so far/ })
    .first()
    .click();
  await expect(title(page)).toHaveText("Wordie");
  await expect(markedRows(page).first()).toHaveText(/RHYTHMS|XYLYL/);
});

test("statistics open on games from elsewhere, for a player who has no others", async ({
  page,
}) => {
  await page.goto("stats/");
  await chooseFile(page, Buffer.from("Wordle 1,720 2/6\n\n⬛🟨⬛⬛🟨\n🟩🟩🟩🟩🟩\n"));
  await expect(page.getByRole("definition").first()).toHaveText("1 0 lost");
  await expect(page.getByText("none yet")).toBeHidden();
  await expect(page.getByRole("link", { name: "Play Wordie" })).toBeVisible();
});

test("links keep the language of the address, and it is not remembered", async ({ page }) => {
  await page.goto("stats/?language=es");
  await page.getByRole("link", { name: /Jugar.*Wordie/ }).click();
  await expect(page).toHaveURL(/\/\?language=es$/);
  await expect(page.getByRole("dialog")).toContainText("CIELO");
  await page.goto("stats/");
  await expect(html(page)).toHaveAttribute("lang", "en");
});

test.describe("a browser in German", () => {
  test.use({ locale: "de-AT" });

  test("is greeted in German, with German words, and can have English at once", async ({
    page,
  }) => {
    await page.goto("./");
    const rules = page.getByRole("dialog", { name: "So geht Wordie" });
    await expect(rules).toContainText("Wäre die Lösung STEIN");
    await expect(page.getByRole("group", { name: "Tastatur" })).toContainText("Ü");
    await button(rules, "Play in English").click();
    await expect(html(page)).toHaveAttribute("lang", "en");
    await expect(shown(page, "Guess the five-letter word")).toBeVisible();
    await expect(keyboard(page)).not.toContainText("Ü");
  });
});
