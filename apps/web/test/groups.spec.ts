import type { Browser, Page } from "@playwright/test";
import { addDays, dailyNumber } from "@wordie/core";
import { loadSchedule } from "@wordie/words";
import { spawnServer } from "../../server/test/support/process.ts";
import { testBuild } from "./support/build-site.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { enter, openGame, result } from "./support/game.ts";
import { button, problem } from "./support/screen.ts";

const MONDAY = "2026-03-09";
const noonOf = (day: number) => `${addDays(MONDAY, day)}T12:00:00Z`;
const secretOf = async (day: number) =>
  (await loadSchedule("wordie"))[dailyNumber(addDays(MONDAY, day)) - 1] as string;

const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function deviceOf(
  browser: Browser,
  baseURL: string,
  seen: { requests: string[]; errors: Error[] },
) {
  const viewport = { width: 320, height: 568 };
  const context = await browser.newContext({
    baseURL,
    viewport,
    timezoneId: "UTC",
    reducedMotion: "reduce",
  });
  context.on("request", (request) => seen.requests.push(`${request.url()} ${request.postData()}`));
  context.on("weberror", (thrown) => seen.errors.push(thrown.error()));
  await context.clock.setFixedTime(noonOf(0));
  return context.newPage();
}

async function play(page: Page, day: number, ...misses: string[]) {
  await page.clock.setFixedTime(noonOf(day));
  await openGame(page, `./?daily=${addDays(MONDAY, day)}`);
  await enter(page, ...misses, await secretOf(day));
  await result(page).waitFor();
}

async function join(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

/** Opens the group until it shows what another device is posting by itself. */
async function expectInGroup(page: Page, texts: Record<string, RegExp>) {
  await expect(async () => {
    await page.goto("group/");
    await panel(page, "Members").waitFor();
    for (const [name, text] of Object.entries(texts)) {
      await expect(panel(page, name)).toContainText(text, { timeout: 5000 });
    }
  }).toPass();
}

test("a browser that cannot save is told what a group needs", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("Storage is blocked", "SecurityError");
      },
    }),
  );
  await page.goto("group/");
  await expect(problem(page)).toHaveText(/blocks storage\. A group needs a browser that can save/);
  await expect(button(page, "Make it")).toBeHidden();
});

test("a group of three plays a week, sees letters only after playing, and loses a member", async ({
  browser,
}) => {
  test.slow();
  const server = await spawnServer({ WORDIE_SITE: await testBuild("site") });
  const seen = { requests: [] as string[], errors: [] as Error[] };
  const device = () => deviceOf(browser, server.url, seen);
  const [ann, bob, cat] = await Promise.all([device(), device(), device()]);
  try {
    await play(ann, 0, "fjord");
    expect(seen.requests.filter((request) => request.includes("/api/"))).toEqual([]);
    await ann.goto("group/");
    await ann.getByLabel("The group's name").fill("<i>Okonkwos</i>");
    await ann.getByLabel("Your name").fill("Annabel");
    await expectAccessible(ann);
    await button(ann, "Make it").click();
    await expect(ann.getByRole("heading", { name: "<i>Okonkwos</i>" })).toBeFocused();
    const link = await ann.getByLabel("Link", { exact: true }).inputValue();

    await bob.goto(link);
    await expect(panel(bob, "Annabel invites you to <i>Okonkwos</i>.")).toContainText(
      "The group will see",
    );
    await Promise.all([join(bob, link, "Roberto"), join(cat, link, "Catriona")]);
    for (const page of [bob, cat]) await expect(panel(page, "Members")).toContainText("Annabel");
    await expect(bob).not.toHaveURL(/#/);
    await bob.goto(link);
    await expect(bob).not.toHaveURL(/#/);
    await expect(panel(bob, "Members")).toContainText("Annabel");

    for (let day = 1; day < 7; day++) {
      await Promise.all([
        play(ann, day, "fjord"),
        day % 2 === 1 && play(bob, day, "waltz", "nymph"),
        day === 6 && play(cat, day, "waltz", "nymph", "glyph"),
      ]);
    }
    await bob.clock.setFixedTime(noonOf(6));
    await expectInGroup(bob, {
      Today: /Annabel2 guessesCatriona4 guessesYet to play: Roberto/,
      Standings: /Annabel2.007 games, 7 won, average 2.00, streak 7 \(best 7\)skill \d+, luck/,
    });
    await expect(panel(bob, "Head to head").getByRole("row", { name: "Roberto" })).toHaveText(
      "Roberto300",
    );
    const hidden = await panel(bob, "Today").evaluate((today) => ({
      letters: Array.from(today.querySelectorAll("[data-tile]"), (tile) => tile.textContent).join(
        "",
      ),
      page: today.closest("main")?.outerHTML,
    }));
    expect(hidden.letters).toBe("");
    expect(hidden.page).not.toMatch(
      RegExp(`fjord|glyph|${await secretOf(6)}|right place|#game=`, "i"),
    );
    await expectAccessible(bob);

    await play(bob, 6, "waltz");
    await bob.goto("group/");
    await expect(panel(bob, "Today")).toContainText("FJORD");
    await bob.getByRole("link", { name: "Review of Catriona's game" }).click();
    await button(bob, "Show the review").click();
    await expect(bob.getByRole("main")).toContainText("GLYPH");

    await ann.goto("group/");
    const buffer = Buffer.from("name,date,score\nMum,2026-03-01,3\n");
    await ann
      .locator("input[type=file]")
      .setInputFiles({ name: "chat.csv", mimeType: "text/csv", buffer });
    await ann.getByLabel("Mum").selectOption("Roberto");
    await ann.getByLabel("Game", { exact: true }).selectOption("Wordle");
    await expect(panel(ann, "Standings").getByRole("listitem")).toHaveText(/^Roberto3.00/);
    await button(ann, "Remove Catriona").click();
    await button(ann.getByRole("dialog"), "Remove").click();
    await expect(panel(ann, "Members")).toContainText("Catriona is removed");
    await expect(ann.getByLabel("Link", { exact: true })).not.toHaveValue(link);
    await expectAccessible(ann);

    await cat.goto("group/");
    await expect(problem(cat)).toContainText("You are no longer in this group.");
    await join(cat, link, "Catriona");
    await expect(problem(cat)).toContainText("This invitation has been replaced.");

    await expectInGroup(bob, { Members: /^MembersAnnabel Roberto \(you\)Leave/ });
    await bob.route("**/api/**", (route) => route.abort());
    await bob.reload();
    await expect(bob.getByRole("main")).toContainText(
      "cannot be reached. This is the table as of 15 Mar",
    );
    await expect(panel(bob, "Today")).toContainText("FJORD");

    const sent = [...seen.requests.filter((request) => request.includes("/api/")), server.log()];
    expect(sent.join()).not.toMatch(/"fjord"|Okonkwos|Annabel|Roberto|Catriona/);
    expect(seen.errors).toEqual([]);
  } finally {
    await Promise.all([ann, bob, cat].map((page) => page.context().close()));
    await server.close();
  }
});

test("a new group shows, and takes the focus, while another tab keeps saving", async ({
  browser,
}) => {
  const server = await spawnServer({ WORDIE_SITE: await testBuild("site") });
  const page = await deviceOf(browser, server.url, { requests: [], errors: [] });
  try {
    await page.goto("group/");
    await page.getByLabel("The group's name").fill("Okonkwos");
    await page.getByLabel("Your name").fill("Annabel");
    // Word of each save starts a reading of the groups, so the readings overlap.
    await page.evaluate(() => {
      const otherTab = new BroadcastChannel("wordie-records");
      let saves = 200;
      const timer = setInterval(
        () => (saves-- ? otherTab.postMessage(0) : clearInterval(timer)),
        5,
      );
    });
    await button(page, "Make it").click();
    await expect(page.getByRole("heading", { name: "Okonkwos" })).toBeFocused();
  } finally {
    await page.context().close();
    await server.close();
  }
});
