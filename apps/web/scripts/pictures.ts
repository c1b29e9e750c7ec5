import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser, QUIET_FLAGS } from "../test/support/browser.ts";
import { openGame } from "../test/support/game.ts";
import { chosen } from "../test/support/screen.ts";
import { serve } from "../test/support/serve.ts";
import { APP_FOLDER } from "./next.ts";

const IMAGES = join(APP_FOLDER, "../../docs/images");

/** Each scene is ready once its text is on screen. */
const SCENES = [
  ["light", chosen("wordie", { word: "perky" }), "crane\nspire\n??pe", "worth trying"],
  [
    "dark",
    chosen("wordie", { word: "perky,shade,flint,moist" }),
    "crane\nmoist\nbulky\nfl",
    "6 turns",
  ],
  ["light", chosen("hangman", { word: "butterfly" }), "etaoi", "5 guesses left"],
  ["dark", chosen("durdle", { word: "eagle" }), "crane\nallee\neagle\n", "eagle:"],
] as const;

const host = await serve(resolve(APP_FOLDER, process.env.WORDIE_OUT || "out"));
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
try {
  const phones: string[] = [];
  for (const [colorScheme, address, keys, ready] of SCENES) {
    const page = await browser.newPage({
      baseURL: host.url,
      viewport: { width: 360, height: 680 },
      colorScheme,
      reducedMotion: "reduce",
    });
    await openGame(page, address);
    await page.keyboard.type(keys);
    await page.getByRole("main").getByText(ready).first().waitFor();
    await page.mouse.move(0, 0);
    const png = (await page.screenshot()).toString("base64");
    phones.push(`<img src="data:image/png;base64,${png}">`);
    await page.close();
  }
  const sheet = await browser.newPage({ viewport: { width: 1540, height: 720 } });
  await sheet.setContent(`<style>
    body { display: flex; gap: 20px; margin: 20px; background: #8d78dd }
    img { border-radius: 14px 6px }
  </style>${phones.join("")}`);
  mkdirSync(IMAGES, { recursive: true });
  await sheet.screenshot({ path: join(IMAGES, "site.png") });
} finally {
  await browser.close();
  await host.close();
}
