import type { Browser, Page } from "@playwright/test";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { flags } from "./arguments.ts";
import { percentile, report } from "./report.ts";
import { inTab, longestWhileTyping, timeTo } from "./site-coach.ts";
import { slowed } from "./site-slowdown.ts";

const OPENINGS = ["adieu", "slate,crony", "crane", "audio", "house", "fuzzy"];

/** Each on a fresh page, while the ranking is still being filled in. */
async function figureTime(browser: Browser, page: Page, opening: string): Promise<number> {
  await page.goto("about:blank");
  await page.goto("openers/");
  await page.getByRole("textbox").fill(opening);
  const submit = () => page.keyboard.press("Enter");
  const time = await slowed(browser, () => timeTo(page, "[data-figure]", /on average/, submit));
  await page.evaluate(() => localStorage.clear());
  return time.shown;
}

export async function measureOpeners(url: string): Promise<void> {
  const browser = await launchBrowser();
  console.log("/openers, with the page's process (workers too) paused three quarters of the time");
  const { own } = await inTab(browser, url, async (page) => {
    const times: number[] = [];
    for (const opening of OPENINGS.slice(0, flags.quick ? 2 : undefined)) {
      times.push(await figureTime(browser, page, opening));
    }
    report(`a typed opener to its figure, median of ${times.length}`, percentile(times, 0.5), "ms");
    report("  the slowest", Math.max(...times), "ms", 2000);
    const { task, key } = await slowed(browser, () => longestWhileTyping(page));
    report("  typing meanwhile: longest task (0: none over 50 ms)", task, "ms", 200);
    report("  longest time from a key to its frame", key, "ms", 200);
  });
  report("  peak memory of the page and its workers", own, "MB");
  await browser.close();
}
