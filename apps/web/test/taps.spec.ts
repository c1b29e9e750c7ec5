import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { giveUpGame, openGame, result } from "./support/game.ts";
import { button, chosen, expectMarks, keyboard, shown } from "./support/screen.ts";

test.use({ reducedMotion: "reduce", hasTouch: true, viewport: { width: 390, height: 844 } });

const played = (page: Page) => keyboard(page).getByRole("button", { name: /,/ });

/** The taps carry their own times, so that a busy machine cannot spread them out. */
async function doubleTap(control: Locator, between: () => Promise<unknown>) {
  const devtools = await control.page().context().newCDPSession(control.page());
  await control.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const first = Date.now() / 1000;
  for (const timestamp of [first, first + 0.2]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
    await between();
  }
}

test("a double tap on Play, Keep playing or Play again plays no letter", async ({ page }) => {
  async function expectNothingPlayed() {
    // Moves are taken in order, so a stray letter would be shown before this is.
    await page.dispatchEvent("body", "keydown", { key: "ф" });
    await expect(shown(page, "Only A to Z")).toBeVisible();
    await expect(played(page)).toHaveCount(0);
  }
  const closed = () => expect(page.getByRole("dialog")).toBeHidden();
  await page.goto("hangman/");
  await expect(page.locator("main[aria-busy=false]")).toBeAttached();
  await doubleTap(button(page, "Play"), closed);
  await expectNothingPlayed();
  await button(page, "Give up").tap();
  await doubleTap(button(page, "Keep playing"), closed);
  await expectNothingPlayed();
  await giveUpGame(page);
  await doubleTap(button(page, "Play again"), () => expect(result(page)).toBeHidden());
  await expectNothingPlayed();
});

test("a tap outside a dialog closes it, without the `closedby` that iOS lacks", async ({
  page,
}) => {
  await openGame(page, "./");
  const dialog = page.getByRole("dialog");
  await doubleTap(button(page, "Give up"), () => expect(dialog).toBeVisible());
  await expect(dialog).not.toHaveAttribute("closedby");
  await dialog.getByText("You will see the secret").tap();
  await expect(dialog).toBeVisible();
  await page.touchscreen.tap(20, 200);
  await expect(dialog).toBeHidden();
});

for (const way of ["click", "Enter"]) {
  test(`after Help by ${way}, then Escape, Enter plays the word`, async ({ page }) => {
    await openGame(page, chosen("wordie", { word: "perky" }));
    await page.keyboard.type("crane");
    await (way === "click" ? button(page, "Help").click() : button(page, "Help").press(way));
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Enter");
    await expectMarks(page, "BYBBY");
    await expect(page.getByRole("dialog")).toBeHidden();
  });
}

test("a review takes its place when it is asked for, and moves nothing when it arrives", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  // The coach is asked only when the test lets it be.
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    const allowed = new Promise((resolve) => addEventListener("answer", resolve));
    Worker.prototype.postMessage = function (...message: unknown[]) {
      allowed.then(() => Reflect.apply(send, this, message));
    };
  });
  const [guesses, verdict] = [
    page.getByLabel("Your guesses"),
    page.getByRole("region", { name: "The verdict" }),
  ];
  await page.goto("review/");
  await guesses.fill("crane moist perky");
  await guesses.press("Enter");
  await expect(verdict.getByRole("progressbar")).toBeInViewport();
  await guesses.tap();
  const before = await guesses.boundingBox();
  await page.evaluate(() => dispatchEvent(new Event("answer")));
  await expect(verdict).toContainText("Skill");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await guesses.boundingBox()).toEqual(before);
});
