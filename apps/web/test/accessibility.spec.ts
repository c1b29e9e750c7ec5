import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { button, chooseMore, chosen, EIGHT, lastSaid, openModes, shown } from "./support/screen.ts";
import { expectAccessibleInEveryTheme as audit } from "./support/themes.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 844 } });

test("each row is announced letter by letter, and all that is known can be heard again", async ({
  page,
}) => {
  await openGame(page, chosen("wordie", { word: "perky" }));
  await enter(page, "parse");
  const row = "P right place, A absent, R right place, S absent, E elsewhere";
  await expect(lastSaid(page)).toHaveText(`${row}. 4 turns left.`);
  await expect(markedRows(page)).toHaveAccessibleName(row);
  const known = "In place: P 1st and R 3rd. Elsewhere: E (not 5th). Absent: A and S. 4 turns left.";
  await page.keyboard.press("=");
  await button(page, "Say what is known").press("Enter");
  await expect(page.getByRole("log").getByText(known)).toHaveCount(2);
  await enter(page, "perky");
  await expect(lastSaid(page)).toContainText("Y right place. You won!");
  await expect(result(page)).toBeFocused();
});

test.describe("axe finds nothing, in any theme,", () => {
  test("in the instructions, a hint, a refusal, giving up or the result", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("main[aria-busy=false]")).toBeAttached();
    await audit(page);
    await button(page, "Play").click();
    await page.keyboard.type("salet\n?");
    await expect(shown(page, /still fit/)).toBeVisible();
    await audit(page);
    await enter(page, "xx");
    await expect(shown(page, "Too short")).toBeVisible();
    await audit(page);
    await button(page, "Give up").click();
    await audit(page);
    await button(page.getByRole("dialog"), "Give up").click();
    await expect(result(page)).toContainText("Day streak");
    await audit(page);
  });

  test("on Durdle's boards, or among their definitions", async ({ page }) => {
    await openGame(page, chosen("durdle", { word: EIGHT }, "Eight of them"));
    await enter(page, "shade");
    await expect(markedRows(page)).toHaveCount(8);
    await audit(page);
    await giveUpGame(page);
    await audit(page);
    await chooseMore(page, "Definitions");
    await expect(page.getByRole("dialog")).toContainText("those:");
    await audit(page);
  });

  test("in Hangman after a bad address, or in its options", async ({ page }) => {
    await openGame(page, "hangman/?length=99");
    await page.keyboard.type("zqe");
    await expect(page.getByRole("log")).toContainText("guesses left");
    await audit(page);
    await giveUpGame(page);
    await audit(page);
    await openModes(page, "New game");
    await audit(page);
  });

  test("among the modes", async ({ page }) => {
    await openGame(page, "./");
    await giveUpGame(page);
    const modes = await openModes(page, "New game");
    await modes.getByRole("radio", { name: "8" }).check();
    await modes.getByLabel("Evil host").check();
    await audit(page);
    await modes.getByRole("radio", { name: "Daily" }).check();
    await expect(button(modes, /, lost$/)).toBeVisible();
    await audit(page);
    await modes.getByRole("radio", { name: "Challenge" }).check();
    await expect(button(modes, "Share link")).toBeVisible();
    await audit(page);
  });

  test("on the page for a wrong address, or in the menu", async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.goto("404.html");
    await audit(page);
    await expect(async () => {
      await button(page, "Settings").click({ timeout: 1000 });
      await expect(page.getByRole("dialog")).toBeVisible({ timeout: 5000 });
    }).toPass();
    await audit(page);
  });
});
