import { join } from "node:path";
import type { Page } from "@playwright/test";
import { launchBrowser } from "../../../apps/web/test/support/browser.ts";
import {
  enter,
  giveUpGame,
  markedRows,
  openGame,
  result,
} from "../../../apps/web/test/support/game.ts";
import { chooseFile } from "../../../apps/web/test/support/records.ts";
import { button, openModes } from "../../../apps/web/test/support/screen.ts";
import { serve } from "../../../apps/web/test/support/serve.ts";
import { readStorage } from "../support/browser-storage.ts";
import { builtSite } from "../support/checkout.ts";
import { dealtAt, exportedGames, keepMenusInEnglish } from "../support/dealt-at.ts";
import { type Codes, NOW } from "./commands.ts";
import { type Shared, withShared } from "./home.ts";

const ADDRESSES = [
  "./",
  "durdle",
  "hangman/?daily=2026-02-14",
  "?daily=2026-01-01&hard=1&turns=6",
  "?seed=a%26b+%E2%98%95&rule=durdle&length=6&turns=0&strict=1&utm_source=chat",
  "durdle/?seed=7&boards=4",
  "?evil=1&length=4",
  "hangman/?seed=7&guesses=3&length=9&no-hints=1",
  "?language=es",
  "durdle/?language=de&seed=7&any=1",
  "hangman/?seed=7&theme=animals&easy=1&whole=1",
  "hangman/#challenge=SET",
  "./#challenge=RACE",
];

/** Three days of play. It ends in mid-word, in a game from the player's own file. */
async function playOnSite(page: Page, code: string) {
  const secretOf = { "2026-01-01": "pitch", "2026-01-02": "bless" };
  for (const [day, secret] of Object.entries(secretOf)) {
    await page.clock.setFixedTime(`${day}T09:00:00Z`);
    await openGame(page, "./");
    await enter(page, "crane", secret);
    await result(page).waitFor();
  }
  let minute = 10;
  const later = () => page.clock.setFixedTime(`2026-01-03T09:${minute++}:00Z`);
  for (const address of ["?hard=1", "durdle/?seed=7&boards=2", "hangman/?evil=1"]) {
    await later();
    await openGame(page, address);
    await giveUpGame(page);
  }
  for (const address of ["./", `?challenge=${code}`]) {
    await later();
    await openGame(page, address);
    await enter(page, "moist");
    await markedRows(page).waitFor();
  }
  await later();
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByLabel("High contrast").check();
  await openGame(page, "durdle/");
  const modes = await openModes(page, "New game");
  await modes.getByLabel("Turns").selectOption("7");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a word file").click();
  const buffer = Buffer.from("zzyzx qwfpg");
  await (await choosing).setFiles({ name: "words.txt", mimeType: "text/plain", buffer });
  await modes.getByText("2 words loaded").waitFor();
  await button(modes, "Start").click();
  await page.waitForURL(/words=/);
  await enter(page, "crane");
  await markedRows(page).waitFor();
  await page.keyboard.type("zz");
  await page.waitForFunction(() => JSON.stringify(history.state).includes('"draft":"zz"'));
  const address = page.url().replace(/^http:\/\/[^/]+\//, "");
  const storage = await readStorage(page);
  return { now: "2026-01-03T12:00:00Z", address, storage, games: await exportedGames(page) };
}

/** A browser with every kind of record: the terminal's export, and then what only the site writes. */
async function fillBrowser(page: Page, fixtures: string, shared: Shared) {
  let minute = 10;
  const open = async (address: string) => {
    await page.clock.setFixedTime(`2026-03-03T10:${minute++}:00Z`);
    await openGame(page, address);
  };
  await keepMenusInEnglish(page);
  await open("hangman/");
  // Release 2 stored this game as version 1, which has no room for its clue.
  await button(page, "Clue").click();
  await page
    .locator("main")
    .getByText(/^Clue: \S/)
    .waitFor();
  const stored = (await readStorage(page)).stores.find(({ name }) => name === "games");
  const [secret] = Object(stored?.entries[0]?.value).secrets;
  await page.keyboard.type([...new Set(secret)].join(""));
  await result(page).waitFor();

  await open("?language=fr");
  await enter(page, "taire");
  await markedRows(page).waitFor();

  await open("hangman/?seed=7");
  const modes = await openModes(page, "New game");
  await button(modes, "Type or paste").click();
  await modes.getByLabel("Your words").fill("arc-en-ciel: rainbow\nforêt: forest");
  await modes.getByLabel("List name").fill("French");
  await button(modes, "Start").click();
  await page.waitForURL(/words=/);
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  await giveUpGame(page);

  await page.goto("stats/");
  await chooseFile(page, join(fixtures, "export.json"));
  await page
    .getByRole("status")
    .getByText(/^Imported/)
    .waitFor();
  const storage = { ...(await readStorage(page)), entry: undefined };
  return { now: NOW, storage, games: await exportedGames(page), shared };
}

export async function captureSite(fixtures: string, codes: Codes, shared: Shared) {
  const host = await serve(await builtSite());
  const chromium = await launchBrowser();
  const newPage = () =>
    chromium.newPage({
      baseURL: host.url,
      timezoneId: "UTC",
      serviceWorkers: "block",
      reducedMotion: "reduce",
    });
  try {
    const links = [`?challenge=${codes[1]?.code}`, `hangman/?challenge=${codes[5]?.code}`];
    const addresses = [];
    for (const address of [...ADDRESSES.map((one) => withShared(one, shared)), ...links]) {
      const page = await newPage();
      await page.clock.setFixedTime(NOW);
      addresses.push({ address, now: NOW, deals: await dealtAt(page, address) });
      await page.close();
    }
    const browser = await playOnSite(await newPage(), `${codes[0]?.code}`);
    return {
      addresses,
      browser,
      fullBrowser: await fillBrowser(await newPage(), fixtures, shared),
    };
  } finally {
    await Promise.all([chromium.close(), host.close()]);
  }
}
