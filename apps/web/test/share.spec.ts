import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { openGame } from "./support/game.ts";
import { button, chooseMore, chosen } from "./support/screen.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const GRID = `Wordie challenge 2/5 (hard mode, 1 hint)
Won in 2 of 5 turns. Letters in place: 0, 5. Elsewhere: 2, 0.

⬛🟨⬛⬛🟨
🟩🟩🟩🟩🟩`;

async function win(page: Page) {
  await openGame(page, chosen("wordie", { word: "perky", hard: true }));
  await page.keyboard.type("crane\n?perky\n");
}

/** A share sheet that puts what it is given in the page's title, or fails as it is told to. */
function addShareSheet(page: Page, failure?: string) {
  return page.addInitScript((name) => {
    navigator.share = async (data) => {
      if (name) throw new DOMException("Not shared", name);
      document.title = encodeURIComponent(data?.text ?? "");
    };
  }, failure);
}

async function expectCopied(page: Page, text: string) {
  await expect(button(page, /^Copied/)).toBeVisible();
  const clipboard = await page.evaluate(() => navigator.clipboard.readText());
  expect(clipboard.replaceAll("\r\n", "\n")).toBe(text);
}

test("Share uses the share sheet where there is one @quick", async ({ page }) => {
  await addShareSheet(page);
  await win(page);
  await button(page, "Share").click();
  await expect(page).toHaveTitle(encodeURIComponent(GRID));
});

test("a sheet that the player closes copies nothing, and opens again", async ({ page }) => {
  await page.addInitScript(() => {
    let opened = 0;
    navigator.share = async () => {
      document.title = `opened ${++opened}`;
      throw new DOMException("Share canceled", "AbortError");
    };
  });
  await win(page);
  await page.evaluate(() => navigator.clipboard.writeText("mine"));
  for (const times of [1, 2]) {
    await button(page, "Share").click();
    await expect(page).toHaveTitle(`opened ${times}`);
  }
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("mine");
});

test("a challenge's link goes to the sheet too", async ({ page }) => {
  await addShareSheet(page);
  await win(page);
  await chooseMore(page, "Pass it on");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await button(page, "Share link").click();
  await expect(page).toHaveTitle(encodeURIComponent(link));
});

test("when the sheet fails, the result is copied, and Share comes back", async ({ page }) => {
  await addShareSheet(page, "NotAllowedError");
  await win(page);
  await button(page, "Share").click();
  await expectCopied(page, GRID);
  await expect(button(page, "Share")).toBeVisible({ timeout: 20_000 });
});

test.describe("in Firefox on Android", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });
  test("the result is copied, with high contrast's squares if that is on", async ({ page }) => {
    await addShareSheet(page);
    await win(page);
    await button(page, "Settings").click();
    await page.getByLabel("High contrast").check();
    await page.keyboard.press("Escape");
    await button(page, "Share").click();
    await expectCopied(page, GRID.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦"));
  });
});

test("with no sheet or clipboard, as over plain HTTP, the text is there to select", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["share", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
  });
  await win(page);
  await button(page, "Share").click();
  const text = page.getByRole("textbox", { name: "Text to copy" });
  await expect(text).toHaveValue(GRID);
  await expect(text).toBeFocused();
  await expectAccessibleInEveryTheme(page);
});
