import type { Page } from "@playwright/test";
import { launchBrowser } from "../../../apps/web/test/support/browser.ts";
import { button, openModes } from "../../../apps/web/test/support/screen.ts";
import { serve } from "../../../apps/web/test/support/serve.ts";
import {
  enter,
  giveUpGame,
  markedRows,
  result,
  sitDown,
} from "../../../apps/web/test/support/table.ts";
import { readStorage } from "../support/browser-storage.ts";
import { SITE } from "../support/checkout.ts";
import { dealtAt, exportedGames } from "../support/dealt-at.ts";
import { type Codes, NOW } from "./commands.ts";

const ADDRESSES = [
  "./",
  "durdle",
  "hangman/?daily=2026-02-14",
  "?daily=2026-01-01&hard=1&turns=6",
  "?seed=a%26b+%E2%98%95&rule=durdle&length=6&turns=0&strict=1&utm_source=chat",
  "durdle/?seed=7&boards=4",
  "?evil=1&length=4",
  "hangman/?seed=7&guesses=3&length=9&no-hints=1",
];

/** Three days of play. It ends in mid-word, in a game from the player's own file. */
async function playOnSite(page: Page, code: string) {
  const secretOf = { "2026-01-01": "pitch", "2026-01-02": "bless" };
  for (const [day, secret] of Object.entries(secretOf)) {
    await page.clock.setFixedTime(`${day}T09:00:00Z`);
    await sitDown(page, "./");
    await enter(page, "crane", secret);
    await result(page).waitFor();
  }
  let minute = 10;
  const later = () => page.clock.setFixedTime(`2026-01-03T09:${minute++}:00Z`);
  for (const address of ["?hard=1", "durdle/?seed=7&boards=2", "hangman/?evil=1"]) {
    await later();
    await sitDown(page, address);
    await giveUpGame(page);
  }
  for (const address of ["./", `?challenge=${code}`]) {
    await later();
    await sitDown(page, address);
    await enter(page, "moist");
    await markedRows(page).waitFor();
  }
  await later();
  await button(page, "Menu").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByLabel("High contrast").check();
  await sitDown(page, "durdle/");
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
  await page.waitForFunction(() => Object.values(sessionStorage).join().includes('"draft":"zz"'));
  const address = page.url().replace(/^http:\/\/[^/]+\//, "");
  const storage = await readStorage(page);
  return { now: "2026-01-03T12:00:00Z", address, storage, games: await exportedGames(page) };
}

export async function captureSite(codes: Codes) {
  const host = await serve(SITE);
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
    for (const address of [...ADDRESSES, ...links]) {
      const page = await newPage();
      await page.clock.setFixedTime(NOW);
      addresses.push({ address, now: NOW, deals: await dealtAt(page, address) });
      await page.close();
    }
    return { addresses, browser: await playOnSite(await newPage(), `${codes[0]?.code}`) };
  } finally {
    await Promise.all([chromium.close(), host.close()]);
  }
}
