import { type Browser, chromium, expect, type Page, test } from "@playwright/test";
import { addDays, dailyNumber, FIRST_DAILY } from "@wordie/core";
import { loadSchedule } from "@wordie/words";
import { type ServerProcess, spawnServer } from "../../apps/server/test/support/process.ts";
import { QUIET_FLAGS } from "../../apps/web/test/support/browser.ts";
import { expectAccessible } from "../../apps/web/test/support/fixtures.ts";
import { enter, markedRows, openGame, result } from "../../apps/web/test/support/game.ts";
import { button, problem } from "../../apps/web/test/support/screen.ts";
import { builtSite } from "./support/checkout.ts";
import { openTerminal } from "./support/pty.ts";

/** A reserved name. Unlike loopback, a browser treats it as any other plain-HTTP origin. */
const HOUSE = "house.test";

/** The terminal's clock is the real one, so its dailies are named, and lie in the past. */
const dayOf = (day: number) => addDays(FIRST_DAILY, day);
const secretOf = async (day: number) =>
  (await loadSchedule("wordie"))[dailyNumber(dayOf(day)) - 1] as string;

test.describe.configure({ mode: "default" });

let server: ServerProcess;
let browser: Browser;
let site: string;
const terminals: ReturnType<typeof openTerminal>[] = [];
const thrown: Error[] = [];

test.beforeAll(async () => {
  server = await spawnServer({ WORDIE_SITE: await builtSite() });
  site = server.url.replace("127.0.0.1", HOUSE);
  const args = [
    ...QUIET_FLAGS,
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOUSE} 127.0.0.1`,
  ];
  browser = await chromium.launch({ executablePath: process.env.WORDIE_BROWSER, args });
});
test.afterEach(async () => {
  for (const terminal of terminals.splice(0)) terminal.close();
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(thrown.splice(0)).toEqual([]);
});
test.afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function phone(day = 0): Promise<Page> {
  const context = await browser.newContext({
    baseURL: site,
    viewport: { width: 320, height: 568 },
    timezoneId: "UTC",
    reducedMotion: "reduce",
  });
  context.on("weberror", (error) => thrown.push(error.error()));
  await context.clock.setFixedTime(`${dayOf(day)}T12:00:00Z`);
  return context.newPage();
}

function wordie(...args: string[]) {
  const terminal = openTerminal(test.info().outputPath(), args);
  terminals.push(terminal);
  return terminal;
}

/** Pressed by its key, since the site drops a tap that lands just where the last one did. */
const press = (page: Page, name: string) => button(page, name).last().press("Enter");
const main = (page: Page) => page.getByRole("main");
const phraseOn = (page: Page) => page.getByRole("figure", { name: "Your phrase" }).innerText();

async function confirm(page: Page, action: string): Promise<void> {
  await press(page, action);
  await button(page.getByRole("dialog"), action).press("Enter");
}

async function typePhrase(page: Page, phrase: string): Promise<void> {
  await page.getByLabel("Phrase or link").fill(phrase);
  await page.keyboard.press("Enter");
}

async function pair(page: Page): Promise<void> {
  await press(page, "Pair");
  await expect(main(page)).toContainText("This device is paired.");
}

async function start(page: Page): Promise<string> {
  await page.goto("sync/");
  await press(page, "Start syncing");
  await expect(main(page)).toContainText("Synced just now");
  return phraseOn(page);
}

async function win(page: Page, day: number): Promise<void> {
  await page.clock.setFixedTime(`${dayOf(day)}T12:00:00Z`);
  await openGame(page, "./");
  await enter(page, await secretOf(day));
  await result(page).waitFor();
}

/** Scripts have no telling names, so sync's is known by one of its sentences. */
const hasSyncCode = (page: Page, asked: string[]) =>
  page.evaluate(
    async (files) => {
      const scripts = files.filter((file) => file.endsWith(".js"));
      const texts = await Promise.all(scripts.map(async (file) => (await fetch(file)).text()));
      return texts.some((text) => text.includes("cannot be parted again"));
    },
    [...new Set(asked)],
  );

/** Syncs the terminal until it has taken in what a phone is sending by itself. */
const receiveInTerminal = () =>
  expect(async () => {
    const syncing = wordie("sync", "--json");
    expect((await syncing.sees(/"received": ?(\d+)/))[1]).not.toBe("0");
    await syncing.exited;
  }).toPass();

async function expectStreak(page: Page, days: number): Promise<void> {
  await page.goto("stats/");
  await expect(main(page)).toContainText(`Day streak${days}`);
  await expect(page.getByRole("link", { name: /^Sync/ })).toContainText("Synced just now");
}

test("two phones and a terminal keep one streak, and an empty device recovers it", async () => {
  const [ann, tablet] = await Promise.all([phone(), phone(1)]);
  const asked: string[] = [];
  ann.on("request", (request) => asked.push(request.url()));
  await win(ann, 0);
  expect(await hasSyncCode(ann, asked)).toBe(false);
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  expect(asked.join()).not.toMatch(/\/(api|sync|room|group)\//);
  const phrase = await start(ann);
  expect(await hasSyncCode(ann, asked)).toBe(true);
  await expect(main(ann)).toContainText("Keep this phrase");
  await expect(main(ann).getByRole("img", { name: /QR code/ })).toBeVisible();
  await expectAccessible(ann);
  const link = await ann.getByLabel("Link", { exact: true }).inputValue();

  await win(tablet, 1);
  await tablet.goto(link);
  await expect(main(tablet)).toContainText(/On this device: 1 game.*: 1 game.*will be joined/);
  await expect(tablet).toHaveURL(`${site}sync/`);
  await expectAccessible(tablet);
  await pair(tablet);

  const joining = wordie("sync", "join", "--server", server.url);
  await joining.sees(/phrase/i);
  joining.type(`${phrase}\r`);
  await joining.sees(/received 2/);
  expect(await joining.exited).toBe(0);

  await ann.clock.setFixedTime(`${dayOf(2)}T12:00:00Z`);
  await openGame(ann, "./");
  await ann.context().setOffline(true);
  await enter(ann, "xylyl");
  await expect(markedRows(ann)).toHaveCount(1);
  await ann.context().setOffline(false);
  await receiveInTerminal();
  const game = wordie("--daily", dayOf(2), "--yes", "--plain");
  await game.sees(/X +Y +L +Y +L/);
  game.type(`${await secretOf(2)}\r`);
  await game.sees(/2 guesses/);
  expect(await wordie("sync").exited).toBe(0);
  await ann.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(result(ann)).toContainText("2 guesses");
  await expectStreak(ann, 3);

  const spare = await phone(2);
  await spare.goto("sync/");
  await typePhrase(spare, phrase.replace(/^\S+/, "$&qq"));
  await expect(problem(spare)).toContainText("Word 1");
  await expectAccessible(spare);
  await typePhrase(spare, phrase.toUpperCase());
  await pair(spare);
  await expectStreak(spare, 3);
});

test("a group travels, a shut-out device stays out, and an erased copy stays erased", async () => {
  const [ann, lost] = await Promise.all([phone(), phone()]);
  const old = await start(ann);
  await lost.goto(`sync/#${old.replaceAll(" ", "-")}`);
  await pair(lost);
  await ann.goto("group/");
  await ann.getByLabel("The group's name").fill("Family");
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Make it");
  await expect(async () => {
    await lost.goto("group/");
    const members = lost.getByRole("region", { name: "Members" }).getByRole("listitem");
    await expect(members).toHaveText(["Ann (you)"], { timeout: 3000 });
  }).toPass();

  await ann.goto("sync/");
  await confirm(ann, "New phrase");
  await expect(main(ann)).toContainText("The old phrase no longer works");
  const renewed = await phraseOn(ann);
  await lost.goto("sync/");
  await expect(main(lost)).toContainText("The phrase was changed on another device");
  await typePhrase(lost, old);
  await expect(problem(lost)).toContainText("The phrase was changed");

  await win(ann, 0);
  expect(await wordie("sync", "join", renewed, "--server", server.url).exited).toBe(0);
  await ann.goto("sync/");
  await confirm(ann, "Erase the server’s copy");
  await expect(main(ann)).toContainText("The server's copy is erased");
  const late = wordie("sync");
  await late.sees(/copy was erased/);
  expect(await late.exited).toBe(1);
  await typePhrase(ann, renewed);
  await expect(problem(ann)).toContainText("copy was erased");
  await openGame(ann, "./");
  await expect(result(ann)).toBeVisible();
});
