import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { LIMITS } from "@wordie/core";
import { define } from "@wordie/words";
import { testBuild } from "./support/build-site.ts";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import { played } from "./support/records.ts";
import { type Host, serve } from "./support/serve.ts";

test.use({ serviceWorkers: "allow" });
// In one worker, since some of these build the site.
test.describe.configure({ mode: "default", timeout: 600_000 });

let host: Host;
test.afterEach(() => host.close());

async function visitOnce(page: Page) {
  await openGame(page, host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

async function goOffline(page: Page) {
  await host.close();
  await page.context().setOffline(true);
}

async function isFromWorker(page: Page, url: string) {
  const response = page.waitForResponse(url);
  await page.evaluate((asked) => fetch(asked).then(() => {}), url);
  return (await response).fromServiceWorker();
}

async function useEveryPage(page: Page) {
  const { secrets } = await played("durdle", { seed: 7 }, "*");
  await openGame(page, `${host.url}durdle?seed=7`);
  await enter(page, "crane");
  await page.keyboard.type("???");
  await expect(page.getByRole("region", { name: "Hint" })).toContainText(/guess is [A-Z]{5}/);
  await enter(page, ...secrets);
  await expect(result(page)).toContainText((await define(secrets.join())) as string);
  await result(page).getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "The verdict" })).toContainText("Skill");
  await page.getByRole("main").getByRole("link", { name: "Statistics" }).click();
  await expect(page.getByRole("region", { name: "History" })).toContainText("Won, 2 guesses");
  await page.goto(`${host.url}solve/`);
  await page.getByRole("textbox").fill("crane:BYBBG");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Other good guesses" })).toBeVisible();
  await openGame(page, `${host.url}hangman/`);
  await giveUpGame(page);
}

async function expectInstallable(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url, display: "kStandalone" });
  const sizes = await page.evaluate(
    (icons) =>
      Promise.all(
        icons.map(async ({ url }) => {
          const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
          return `${width}x${height}`;
        }),
      ),
    manifest.icons ?? [],
  );
  expect(sizes).toEqual(["192x192", "512x512", "512x512"]);
}

test("after one visit, every page, length, definition and the coach work offline", async ({
  page,
}) => {
  host = await serve(await testBuild("site"));
  await visitOnce(page);
  await goOffline(page);
  await expectInstallable(page);
  await useEveryPage(page);
  for (let length = LIMITS.length.min; length <= LIMITS.length.max; length++) {
    const { secrets } = await played("wordie", { seed: 7, length }, "*");
    await openGame(page, `${host.url}?seed=7&length=${length}`);
    await enter(page, ...secrets);
    await expect(result(page)).toContainText((await define(secrets.join())) ?? "You won");
  }
});

test("under a sub-path, the site works online and then offline", async ({ page }) => {
  const basePath = "/games/wordie";
  host = await serve(await testBuild("sub-path", { basePath }), basePath);
  await visitOnce(page);
  await enter(page, "xylyl");
  await expect(markedRows(page)).toHaveCount(1);
  await goOffline(page);
  await expectInstallable(page);
  await useEveryPage(page);
});

test.describe(() => {
  test.use({ expectedErrors: /404.*\/health/ });

  test("the worker leaves a server's rooms and sync alone", async ({ page }) => {
    host = await serve(await testBuild("site"));
    await visitOnce(page);
    expect(await isFromWorker(page, `${host.url}nowhere/health`)).toBe(true);
    expect(await isFromWorker(page, `${host.url}api/health`)).toBe(false);
  });
});

test("a new release reaches the next page, and an open tab plays on with the old one", async ({
  page,
  context,
}) => {
  const [old, next] = [await testBuild("site"), await testBuild("no-past-answers")];
  host = await serve(old);
  await visitOnce(page);
  await enter(page, "xylyl");
  await expect(markedRows(page)).toHaveCount(1);
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

  host.publish(next);
  const oldWorker = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  const returning = await context.newPage();
  await openGame(returning, `${host.url}durdle/?turns=6`);
  // Chromium can lose a page that is asked for just as one worker takes over from another.
  await page.waitForFunction(
    (old) => {
      const { controller } = navigator.serviceWorker;
      return controller !== old && controller?.state === "activated";
    },
    oldWorker,
    { polling: 100, timeout: 120_000 },
  );
  await openGame(returning, `${host.url}durdle/?turns=6`);
  expect(await returning.textContent("main")).toContain("Dealt from the built-in common words");

  await enter(page, "crwth");
  await expect(markedRows(page)).toHaveCount(2);
  await giveUpGame(page);
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.getByRole("main")).toContainText(/Dealt from \d+ past Wordle answers/);
  expect(await page.evaluate(() => "neverReloaded" in window)).toBe(true);

  const leftOver = async () => {
    const paths = await returning.evaluate(async () => {
      const files = await (await caches.open(`wordie ${location.origin}/`)).keys();
      return files.map(({ url }) => new URL(url).pathname);
    });
    return paths.filter((path) => !existsSync(join(next, decodeURIComponent(path))));
  };
  expect(await leftOver()).not.toEqual([]);
  await page.close();
  await expect(async () => {
    await returning.reload();
    await expect.poll(leftOver, { timeout: 3000 }).toEqual([]);
  }).toPass({ timeout: 120_000 });
});

/** Looks for a release as a tab does on coming back into view, and gives what became of it. */
function takeUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    // The page listens only once it has settled.
    const returning = setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 200);
    await found;
    clearInterval(returning);
    const worker = registration.installing as ServiceWorker;
    while (worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker.state;
  });
}

test.describe("when a download breaks off", () => {
  test.use({ expectedErrors: /status of 404|bad-precaching-response/ });

  /** A copy of a build whose host fails on a page that is cached late. */
  function lackingAPage(build: string): string {
    const folder = test.info().outputPath("part");
    cpSync(build, folder, { recursive: true });
    rmSync(join(folder, "review/index.html"));
    return folder;
  }

  test("a half-cached site plays online, and the next visit completes it", async ({ page }) => {
    const site = await testBuild("site");
    host = await serve(lackingAPage(site));
    await openGame(page, host.url);
    const givenUp = () =>
      page.evaluate(
        async () =>
          (await caches.keys()).length > 0 && !(await navigator.serviceWorker.getRegistration()),
      );
    await expect.poll(givenUp).toBe(true);
    await enter(page, "xylyl");
    await expect(markedRows(page)).toHaveCount(1);
    host.publish(site);
    await visitOnce(page);
    await goOffline(page);
    await useEveryPage(page);
  });

  test("an open tab keeps the old release until all of the new one is there", async ({ page }) => {
    const next = await testBuild("no-past-answers");
    host = await serve(await testBuild("site"));
    await visitOnce(page);
    await enter(page, "xylyl");
    host.publish(lackingAPage(next));
    expect(await takeUpdate(page)).toBe("redundant");
    await openGame(page, `${host.url}?turns=6`);
    await expect(page.getByRole("main")).toContainText(/Dealt from \d+ past Wordle answers/);

    host.publish(next);
    expect(await takeUpdate(page)).toBe("activated");
    await goOffline(page);
    await openGame(page, host.url);
    await expect(markedRows(page)).toHaveText(["XYLYL"]);
    await openGame(page, `${host.url}?turns=7`);
    await expect(page.getByRole("main")).toContainText("Dealt from the built-in common words");
  });
});

test.describe("offline, an address that is not ours", () => {
  test.use({ expectedErrors: /status of 404/ });
  test("gets the site's own page for that", async ({ page }) => {
    host = await serve(await testBuild("site"));
    await visitOnce(page);
    await goOffline(page);
    expect((await page.goto(`${host.url}nowhere/`))?.status()).toBe(404);
    await expect(page.getByRole("navigation").first()).toBeVisible();
  });
});

test.describe(() => {
  test.use({ expectedErrors: /past-answers\.json/ });

  test("a host replaces the past answers without a build, and a damaged file loses nothing", async ({
    page,
  }, { outputDir }) => {
    cpSync(await testBuild("site"), outputDir, { recursive: true });
    const file = join(outputDir, "past-answers.json");
    const deals = async (text: string) => {
      await openGame(page, `${host.url}durdle/?turns=6`);
      await expect(page.getByRole("main")).toContainText(text, { timeout: 1000 });
    };
    writeFileSync(file, '{"words":["<b>"]}');
    host = await serve(outputDir);
    await visitOnce(page);
    await deals("Dealt from the built-in common words");

    const days = { "2026-03-02": "ebony" };
    writeFileSync(file, JSON.stringify({ day: "2026-03-02", words: ["peony", "crane"], days }));
    const replaced = "3 past Wordle answers, known up to 2 March 2026";
    await expect(() => deals(replaced)).toPass();
    for (const harm of [
      () => writeFileSync(file, "{"),
      () => rmSync(file),
      () => goOffline(page),
    ]) {
      await harm();
      await deals(replaced);
      await deals(replaced);
    }
  });
});
