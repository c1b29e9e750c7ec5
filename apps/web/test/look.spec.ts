import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { button, chosen, draft, EIGHT, keyboard, MISSES, shown } from "./support/screen.ts";

const PERKY = chosen("wordie", { word: "perky" });
const SCREENS = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

async function expectNoPageScroll(page: Page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

test.describe("on every screen, with no page to scroll", () => {
  test.use({ reducedMotion: "reduce" });
  const CROWDED: Record<string, [address: string, guesses: string[]]> = {
    "11 letters": [chosen("wordie", { word: "imagination" }), ["information"]],
    "8 boards": [chosen("wordie", { word: EIGHT }), MISSES.slice(0, 12)],
    "8 boards of 11 letters": ["durdle/?boards=8&length=11&seed=1", ["information"]],
    "Durdle's 15th guess": [chosen("durdle", { word: "perky" }), MISSES],
    "the first of 20 turns": [chosen("wordie", { word: "perky", turns: 20 }, "w".repeat(140)), []],
  };
  for (const [name, [address, guesses]] of Object.entries(CROWDED)) {
    test(`the row in play and the keyboard are in view with ${name}`, async ({ page }) => {
      await openGame(page, address);
      await enter(page, ...guesses);
      await page.keyboard.type("ab");
      await expect(draft(page)).toHaveText("AB");
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await expect(draft(page)).toBeInViewport({ ratio: 0.99 });
        await expect(keyboard(page)).toBeInViewport({ ratio: 0.99 });
        await expectNoPageScroll(page);
      }
    });
  }

  test("Hangman's longest word and a daily's result are in view", async ({ page }) => {
    await openGame(page, chosen("hangman", { word: "floccinaucinihilipilifications" }));
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect(page.getByRole("img", { name: /^blank/ })).toBeInViewport({ ratio: 0.99 });
      await expectNoPageScroll(page);
    }
    await openGame(page, "./");
    await giveUpGame(page);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect(result(page)).toBeInViewport({ ratio: 0.99 });
      await expectNoPageScroll(page);
    }
  });
});

/** Plays a short game, and gives the names of the animations that it started. */
async function motionOfAGame(page: Page): Promise<string> {
  await openGame(page, PERKY);
  const names = await page.evaluateHandle(() => {
    const seen = new Set<string>();
    addEventListener("animationstart", ({ animationName }) => seen.add(animationName));
    return seen;
  });
  await enter(page, "perk");
  await expect(shown(page, "Too short")).toBeVisible();
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((a) => a.finished)));
  await enter(page, "y");
  await expect(result(page)).toBeVisible();
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((a) => a.finished)));
  return names.evaluate((seen) => [...seen].join(" "));
}

test("tiles pop, shake and turn over, and a win is celebrated", async ({ page }) => {
  const motion = await motionOfAGame(page);
  for (const name of ["pop", "shake", "turn", "cheer", "fall"]) expect(motion).toContain(name);
});

test("nothing moves for a player who asks for reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await motionOfAGame(page)).toBe("");
});

test("the three marks differ in shape as well as in colour", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, PERKY);
  await enter(page, "pried");
  await expect(markedRows(page)).toHaveAttribute("data-marks", "GYBYB");
  const shapes = await markedRows(page)
    .locator("[data-tile]")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).borderRadius));
  expect(new Set(shapes).size).toBe(3);
});

test.describe("the theme", () => {
  test.use({ expectedErrors: /ERR_FAILED/ });
  test("follows the system until one is chosen, which holds before any script loads", async ({
    page,
  }) => {
    const [light, dark] = ["rgb(251, 246, 236)", "rgb(24, 20, 40)"];
    const html = page.locator("html");
    await openGame(page, "./");
    await expect(html).toHaveCSS("background-color", light);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect(html).toHaveCSS("background-color", dark);
    await button(page, "Settings").click();
    await page.getByRole("radio", { name: "Light" }).check();
    await expect(html).toHaveCSS("background-color", light);
    await page.route("**/*.js", (route) => route.abort());
    await page.reload();
    await expect(html).toHaveCSS("background-color", light);
  });
});

test("nothing shifts while a game loads", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const address of ["./", "hangman/", "?boards=4&seed=7", "?length=99"]) {
    await page.goto(address);
    await expect(page.locator("main[aria-busy=false]")).toBeAttached();
    const shifts = await page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map((shift) => shift.toJSON().value);
    });
    expect(shifts, address).toEqual([]);
  }
});
