import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { GameName, Options } from "@wordie/core";
import { loadSchedule } from "@wordie/words";
import { testBuild } from "./support/build-site.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, markedRows, openGame, result } from "./support/game.ts";
import { button, chosen, draft, keyboard, openModes, shown, title } from "./support/screen.ts";
import { serve } from "./support/serve.ts";

const dealt = (page: Page) => expect(page.locator("main[aria-busy=false]")).toBeAttached();
const speaks = (page: Page, code: string) =>
  expect(page.locator("html")).toHaveAttribute("lang", code);

test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    if (origin !== "null") localStorage.setItem("wordie:welcomed", "wordie durdle hangman");
  }),
);

/** Playwright sends no key for a letter that an American keyboard lacks. */
function press(page: Page, ...keys: string[]) {
  const send = (all: string[]) => {
    for (const key of all) dispatchEvent(new KeyboardEvent("keydown", { key }));
  };
  return page.evaluate(send, keys);
}

for (const { language, word, keys, top, miss } of [
  {
    language: "es",
    word: "señal",
    keys: ["s", "e", "Dead", "n", "a", "l"],
    top: "QWERTYUIOP",
    miss: "mundo",
  },
  {
    language: "fr",
    word: "école",
    keys: ["Dead", "é", "c", "o", "l"],
    top: "AZERTYUIOP",
    miss: "avons",
  },
  { language: "de", word: "glück", keys: [..."gl3ck"], top: "QWERTZUIOPÜ", miss: "sagte" },
  { language: "pt", word: "irmão", keys: [..."irmao"], top: "QWERTYUIOP", miss: "somos" },
]) {
  test(`each game is won and lost in ${language}`, async ({ page }) => {
    async function play(name: GameName, options: Options, typed: string[], outcome: RegExp) {
      await openGame(page, chosen(name, { ...options, language, word }));
      await expect(keyboard(page).locator("> div").first()).toHaveText(top);
      await press(page, ...typed);
      await expect(result(page)).toContainText(outcome);
    }
    for (const name of ["wordie", "durdle"] as const) {
      await play(name, {}, [...keys, "e", "Enter"], /You won!/);
      await expect(markedRows(page)).toContainText(new RegExp([...word.toUpperCase()].join(".*")));
      await play(name, { turns: 1 }, [...miss, "Enter"], new RegExp(`was ${word}`, "i"));
    }
    await play("hangman", {}, keys, /you won!/);
    await play("hangman", { guesses: 1 }, ["x"], new RegExp(`was ${word}`, "i"));
  });
}

test.describe("a browser in German", () => {
  test.use({ locale: "de-AT", viewport: { width: 320, height: 568 } });

  test("is offered German, which leaves a link's game alone and then follows to every page", async ({
    page,
  }) => {
    await openGame(page, "./?seed=7");
    await speaks(page, "en");
    await enter(page, "crane");
    await expect(markedRows(page)).toHaveCount(1);
    await expectAccessible(page);
    await button(page, "Auf Deutsch spielen").click();
    await speaks(page, "de");
    await expect(markedRows(page)).toHaveCount(1);
    await expect(button(page, /^Ü/)).toHaveCount(0);
    await page.goto("./");
    await dealt(page);
    await expect(button(page, "Ü")).toBeInViewport({ ratio: 1 });
    await enter(page, "xxxxx");
    await expect(shown(page, "XXXXX steht nicht im Wörterbuch")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Hilfe").click();
    await expect(button(page.getByRole("dialog"), "Spielen")).toBeFocused();
    await page.goto("stats/");
    await expect(title(page)).toHaveText("Statistik");
    await expect(page).toHaveTitle("Statistik · Wordie");
  });

  test("is not asked again after a no", async ({ page }) => {
    await openGame(page, "./");
    await button(page, "Nein, danke").click();
    await openGame(page, "./");
    await page.keyboard.type("a");
    await expect(draft(page)).toHaveText("A");
    await expect(page.locator("[lang=de]")).toHaveCount(0);
  });
});

test("the menu chooses the words, and the messages apart from them @quick", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 0, 1, 12));
  await openGame(page, "./");
  await button(page, "Settings").click();
  await page.getByLabel("Language").selectOption("es");
  await button(page, "Ajustes").click();
  await page.getByLabel("Menús y mensajes").selectOption("en");
  await speaks(page, "en");
  await dealt(page);
  const [secret = ""] = await loadSchedule("wordie", { language: "es" });
  await press(page, ...secret, "Enter");
  await expect(result(page)).toContainText("You won!");
  await result(page).getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "The verdict" })).toBeVisible();
  await openGame(page, "./");
  await button(await openModes(page, "New game"), /^Start/).click();
  await expect(page).toHaveURL(/language=es/);
  await page.goto("solve/");
  await page.getByRole("textbox").fill("señal:GGGBB");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toContainText(/señor/i);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("English caches no other language, and a language once chosen works", async ({ page }) => {
    const site = await testBuild("site");
    const scripts = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((file) =>
      file.endsWith(".js"),
    );
    const having = (text: string) =>
      scripts
        .filter((file) => readFileSync(join(site, file), "utf8").includes(text))
        .map((file) => file.split(/[\\/]/).at(-1));
    const [german, french] = [having("wordie-language:de"), having("wordie-language:fr")];
    expect(german).toEqual(expect.arrayContaining([...having("glück"), ...having("Wörterbuch")]));
    const cached = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return all.flat().map(({ url }) => url.split("/").at(-1));
      });

    const host = await serve(site);
    await openGame(page, host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect((await cached()).filter((file) => [...german, ...french].includes(file))).toEqual([]);
    await button(page, "Settings").click();
    await page.getByLabel("Language").selectOption("de");
    await expect.poll(() => cached().catch(() => [])).toEqual(expect.arrayContaining(german));
    expect((await cached()).filter((file) => french.includes(file))).toEqual([]);
    await host.close();
    await page.context().setOffline(true);
    await page.goto(`${host.url}durdle/?language=de&length=7`);
    await dealt(page);
    await enter(page, "familie", "xxxxxxx");
    await expect(markedRows(page)).toHaveCount(1);
    await expect(shown(page, "XXXXXXX steht nicht im Wörterbuch")).toBeVisible();
  });
});

test("no page keeps any of its English in German, even in the tab's title", async ({ page }) => {
  const tools = [
    "coach",
    "review",
    "solve",
    "practice",
    "openers",
    "league",
    "group",
    "stats",
    "scores",
    "room",
    "friends",
    "sync",
  ];
  async function linesAt(address: string) {
    await page.goto(address);
    await page.getByRole("main").waitFor();
    await page.waitForLoadState("networkidle");
    return [await page.title(), ...(await page.locator("main").innerText()).split("\n")];
  }
  for (const route of ["", "hangman/", "404.html", ...tools.map((tool) => `${tool}/`)]) {
    const [title, ...english] = await linesAt(`${route}?language=en`);
    const [germanTitle, ...german] = await linesAt(`${route}?language=de`);
    const isSameInGerman = route === "hangman/" || route === "coach/";
    if (!isSameInGerman) expect.soft(germanTitle, route).not.toBe(title);
    const isSentence = (line: string) => /\p{L}{2,} \p{Ll}{2,}/u.test(line);
    expect
      .soft(
        german.filter((line) => isSentence(line) && english.includes(line)),
        route,
      )
      .toEqual([]);
    expect.soft([...english, ...german].join(), route).not.toMatch(/\[object |undefined|=>/);
  }
});
