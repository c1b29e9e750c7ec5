// Retakes the manual's pictures of the site, from its last build.
import { join, resolve } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { spawnServer } from "../apps/server/test/support/process.ts";
import { findBrowser, QUIET_FLAGS } from "../apps/web/test/support/browser.ts";
import { enter, openGame, result } from "../apps/web/test/support/game.ts";
import { button, chosen } from "../apps/web/test/support/screen.ts";

const ROOT = join(import.meta.dirname, "..");
const PHONE = { width: 360, height: 680 };
const PROJECTOR = { width: 1120, height: 680 };
const GAP = 20;

/** Each is ready once its text is on screen. */
const GAMES = [
  ["light", chosen("wordie", { word: "perky" }), "crane\nspire\n??pe", "worth trying"],
  [
    "dark",
    chosen("wordie", { word: "perky,shade,flint,moist" }),
    "crane\nmoist\nbulky\nfl",
    "6 turns",
  ],
  ["light", chosen("hangman", { word: "butterfly" }), "etaoi", "5 guesses left"],
] as const;

/** What each has guessed of PERKY. The last one's phone is shown. */
const PUPILS = {
  Ben: ["slate", "rider"],
  Chloe: ["adieu", "perch", "perky"],
  Dev: ["house"],
  Ana: ["crane", "spire"],
};

const WORDIE_SITE = resolve(ROOT, "apps", "web", process.env.WORDIE_OUT || "out");
const server = await spawnServer({ WORDIE_SITE });
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });

function device(colorScheme: "light" | "dark", viewport = PHONE): Promise<Page> {
  const quiet = { reducedMotion: "reduce", serviceWorkers: "block" } as const;
  return browser.newPage({ baseURL: server.url, viewport, colorScheme, ...quiet });
}

const sees = (page: Page, text: string) => page.getByText(text).filter({ visible: true }).first();

async function saveSideBySide(name: string, pages: Page[]): Promise<void> {
  const images: string[] = [];
  for (const page of pages) {
    await page.mouse.move(0, 0);
    images.push(
      `<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`,
    );
  }
  const sheet = await browser.newPage();
  await sheet.setContent(`<style>
    body { display: flex; width: max-content; gap: ${GAP}px; margin: 0; padding: ${GAP}px; background: #8d78dd }
    img { border-radius: 14px 6px }
  </style>${images.join("")}`);
  await sheet.locator("body").screenshot({ path: join(ROOT, "docs", "images", name) });
}

async function games(): Promise<Page[]> {
  const pages: Page[] = [];
  for (const [colorScheme, address, keys, ready] of GAMES) {
    const page = await device(colorScheme);
    await openGame(page, address);
    await page.keyboard.type(keys);
    await page.getByRole("main").getByText(ready).first().waitFor();
    pages.push(page);
  }
  return pages;
}

async function review(): Promise<Page> {
  const page = await device("dark");
  await openGame(page, chosen("wordie", { word: "perky" }));
  await enter(page, "crane", "tears", "berry", "perky");
  await result(page).waitFor();
  await page.keyboard.type("?");
  await sees(page, "Share without spoilers").waitFor();
  return page;
}

async function room(): Promise<Page[]> {
  const projector = await device("light", PROJECTOR);
  await projector.goto("room/");
  await projector.getByLabel("Your name").fill("Ms Ito");
  await projector.getByText("Options", { exact: true }).click();
  await projector.getByLabel("Present on a projector").check();
  await projector.getByRole("radio", { name: "My word" }).check();
  await projector.getByLabel("Secret word").fill("perky");
  await button(projector, "Open").last().press("Enter");
  await projector.waitForURL(/code=/);

  const phones = new Map<Page, string[]>();
  for (const [name, guesses] of Object.entries(PUPILS)) {
    const phone = await device("dark");
    await phone.goto(projector.url());
    await sees(phone, "invites you").waitFor();
    await phone.getByRole("textbox").fill(name);
    await phone.keyboard.press("Enter");
    await sees(phone, "to start").waitFor();
    phones.set(phone, guesses);
  }
  await button(projector, "Start").press("Enter");
  for (const [phone, guesses] of phones) {
    await button(phone, "Enter").waitFor();
    for (const [turn, guess] of guesses.entries()) {
      await enter(phone, guess);
      await phone.locator("main [data-marks]").nth(turn).waitFor();
    }
  }
  return [projector, ...[...phones.keys()].slice(-1)];
}

try {
  await saveSideBySide("site.png", [...(await games()), await review()]);
  await saveSideBySide("room.png", await room());
} finally {
  await browser.close();
  await server.close();
}
