import { COACHING, WITH_FRIENDS } from "../src/platform/routes.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import {
  button,
  chosen,
  draft,
  expectMarks,
  key,
  keyboard,
  openModes,
  shown,
  title,
} from "./support/screen.ts";

test.use({ reducedMotion: "reduce", hasTouch: true });

const PERKY = chosen("wordie", { word: "perky" });

test("a shortcut types nothing, and is left to the browser", async ({ page }) => {
  await openGame(page, PERKY);
  const taken = await page.evaluate(() =>
    [
      { key: "r", ctrlKey: true },
      { key: "l", metaKey: true },
      { key: "d", altKey: true },
      { key: "x" },
    ].map(
      (press) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...press, bubbles: true, cancelable: true }),
        ),
    ),
  );
  expect(taken).toEqual([false, false, false, true]);
  await expect(draft(page)).toHaveText("X");
});

test("the letter on the key is typed, and one of another alphabet gets a notice", async ({
  page,
}) => {
  await openGame(page, PERKY);
  await page.dispatchEvent("body", "keydown", { key: "a", code: "KeyQ" });
  await page.dispatchEvent("body", "keydown", { key: "ф", code: "KeyA" });
  await expect(shown(page, "Only A to Z can be played")).toBeVisible();
  await expect(draft(page)).toHaveText("A");
});

test("after a click on a key or a button, Enter plays the word and nothing else", async ({
  page,
}) => {
  await openGame(page, PERKY);
  await page.keyboard.type("cran");
  await key(page, "E").click();
  await page.keyboard.press("Enter");
  await expectMarks(page, "BYBBY");
  await expect(draft(page)).toHaveText("");
  await button(await openModes(page, "New game"), "Start").click();
  await expect(title(page)).toHaveText("Wordie");
  await enter(page, "salet");
  await expect(markedRows(page)).toHaveCount(1);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("after Tab to a button, Enter presses only that button", async ({ page }) => {
  await openGame(page, PERKY);
  await page.keyboard.type("crane");
  await button(page, "Give up").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Hint" })).toBeVisible();
  await expect(draft(page)).toHaveText("CRANE");
  await expectMarks(page);
});

test("an open dialog keeps the keys, and Escape gives the focus back", async ({ page }) => {
  await openGame(page, PERKY);
  await button(page, "Modes").press("Enter");
  await page.getByLabel("Seed").pressSequentially("abc");
  await page.keyboard.press("Escape");
  await expect(button(page, "Modes")).toBeFocused();
  await enter(page, "crane");
  await expectMarks(page, "BYBBY");
});

test("two quick taps on Backspace erase two letters, and only pinching zooms", async ({ page }) => {
  await openGame(page, PERKY);
  await page.keyboard.type("crane");
  await key(page, "Backspace").dblclick();
  await expect(draft(page)).toHaveText("CRA");
  await expect(key(page, "Backspace")).toHaveCSS("touch-action", "manipulation");
  const viewport = page.locator("meta[name=viewport]");
  await expect(viewport).not.toHaveAttribute("content", /user-scalable|maximum-scale/);
});

test("Space leaves a blank to ponder", async ({ page }) => {
  await openGame(page, PERKY);
  await page.keyboard.type("s n e");
  await expect(draft(page).getByRole("img")).toHaveAccessibleName("S, blank, N, blank, E");
});

test("a pasted word is typed; in Hangman it costs no guess @quick", async ({ page }) => {
  const paste = () =>
    page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", " Crane\n");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
  await openGame(page, PERKY);
  await paste();
  await expect(draft(page)).toHaveText("CRANE");
  await openGame(page, chosen("hangman", { word: "jiffy" }));
  await paste();
  await expect(shown(page, "Guess one letter at a time")).toBeVisible();
  await expect(shown(page, "8 guesses left")).toBeVisible();
});

test("a page that the browser has translated still plays, with its tiles untouched", async ({
  page,
}) => {
  // As translators do: each text that is not marked to be left alone becomes an element.
  const translate = () =>
    page.evaluate(() => {
      for (const element of document.querySelectorAll("body :not(script, option, textarea)")) {
        if (element.closest("[translate=no], font")) continue;
        for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
          const font = document.createElement("font");
          font.textContent = `«${text.data}»`;
          text.replaceWith(font);
        }
      }
    });
  await openGame(page, PERKY);
  for (const keys of ["cra", "ne\n", "??", "xxxxx\n"]) {
    await translate();
    await page.keyboard.type(keys);
  }
  await expect(shown(page, "XXXXX is not in the dictionary")).toBeVisible();
  await translate();
  await expect(markedRows(page)).toHaveText("CRANE");
  await expect(keyboard(page)).toContainText("QWERTYUIOP");
  await giveUpGame(page);
  await translate();
  await page.keyboard.press("Enter");
  await expect(result(page)).toBeHidden();
  await expect(title(page)).toHaveText("Wordie");
});

test("no form takes text or a press before its scripts can keep it", async ({ page }) => {
  let letThrough = () => {};
  let held = Promise.resolve();
  await page.route("**/_next/**/*.js", (route) => held.then(() => route.continue()));
  for (const route of [...COACHING, ...WITH_FRIENDS, "coach", "friends", "stats", "sync"]) {
    held = new Promise((resolve) => {
      letThrough = resolve;
    });
    await page.goto(`${route}/`, { waitUntil: "domcontentloaded" });
    await expect(page.locator(":enabled:not([popovertarget], option)"), route).toHaveCount(0);
    letThrough();
    await expect(button(page, "Settings")).toBeEnabled();
    await expect(page.locator("fieldset:disabled"), route).toHaveCount(0);
  }
});
