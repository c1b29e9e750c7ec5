import type { Browser, Page } from "@playwright/test";
import { score, writeChallenge } from "@wordie/core";
import { loadCommon } from "@wordie/words";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { played } from "../../apps/web/test/support/records.ts";
import { enter, markedRows, sitDown } from "../../apps/web/test/support/table.ts";
import { percentile, report } from "./report.ts";
import { measuredSlowdown, slowed, watchMemory } from "./site-slowdown.ts";

/** Openings that people play, good and bad. */
const OPENERS = ["crane", "adieu", "slate", "audio", "stare", "house", "raise", "pizza"];
const GAMES = [
  "crane moist berry perky",
  "adieu story night",
  "pizza fuzzy mummy vivid queue geese",
];
/** The time between a quick player's taps. */
const TAP = 250;

const common = await loadCommon(5);

function positions(count: number) {
  return Array.from({ length: count }, (_, n) => ({
    guess: OPENERS[n % OPENERS.length] as string,
    secret: common[(n * 613 + 11) % common.length] as string,
  }));
}

/** Milliseconds from the last key or click of `act` to the frame after `selector` says `pattern`. */
async function timeTo(page: Page, selector: string, pattern: RegExp, act: () => Promise<void>) {
  const watch = await page.evaluateHandle(
    ([selector, pattern]) => {
      const times = { input: 0, shown: 0 };
      for (const type of ["keydown", "click"]) {
        addEventListener(type, (event) => Object.assign(times, { input: event.timeStamp }), true);
      }
      const observer = new MutationObserver(() => {
        if (!times.input || !pattern.test(document.querySelector(selector)?.textContent ?? ""))
          return;
        observer.disconnect();
        requestAnimationFrame(() => Object.assign(times, { shown: performance.now() }));
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      return times;
    },
    [selector, pattern] as const,
  );
  await act();
  await page.waitForFunction((times) => times.shown, watch, { polling: 50 });
  return watch.evaluate(({ input, shown }) => shown - input);
}

const ADVICE = "[data-stale=false]";

/** The guess is added, and one of its colours is tapped in while the coach is still thinking. */
async function solveTimes(page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const { guess, secret } of positions(20)) {
    const marks = score(guess, secret);
    const tapped = marks.search(/[YG]/);
    const before = marks.replace(/[YG]/, (mark) => (mark === "G" ? "Y" : "B"));
    await page.getByRole("textbox").fill(`${guess}:${before}`);
    const add = () => page.keyboard.press("Enter");
    const tap = () => page.locator("main li fieldset button").nth(tapped).click({ force: true });
    if (tapped >= 0) await add().then(() => page.waitForTimeout(TAP));
    times.push(await timeTo(page, ADVICE, /guess is/, tapped >= 0 ? tap : add));
    await page.getByLabel("Remove row 1").click({ force: true });
    await page.waitForTimeout(TAP);
  }
  return times;
}

/** Each on a page of its own, so that the coach has to be loaded every time. */
async function hintTimes(browser: Browser, page: Page): Promise<number[]> {
  const times: number[] = [];
  const { rules } = await played("wordie", {}, "!");
  for (const { guess, secret } of positions(8)) {
    await sitDown(page, `./?challenge=${writeChallenge({ rules, secrets: [secret] })}`);
    await slowed(browser, async () => {
      await enter(page, guess);
      await markedRows(page).waitFor();
      // The row takes about this long to turn over.
      await page.waitForTimeout(1000);
      // The reply that shows a hint's first step also holds its best guess.
      const ask = () => page.keyboard.type("?");
      times.push(await timeTo(page, "[aria-label=Hint]", /still fit/, ask));
    });
  }
  return times;
}

async function reviewTimes(browser: Browser, page: Page): Promise<number[]> {
  const times: number[] = [];
  for (const guesses of GAMES) {
    await page.goto("about:blank");
    await page.goto("review/");
    await page.getByLabel("Your guesses").fill(guesses);
    const submit = () => page.keyboard.press("Enter");
    times.push(await slowed(browser, () => timeTo(page, "main", /Skill \d+ out of/, submit)));
  }
  return times;
}

/** Types while the coach is in a search that it cannot finish. */
async function whileTyping(page: Page): Promise<{ task: number; key: number }> {
  await page.getByRole("textbox").fill("qqqqq:BBBBB");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Stop" }).waitFor();
  const longest = await page.evaluateHandle(() => {
    const seen = { task: 0, key: 0 };
    for (const [name, type] of [
      ["task", "longtask"],
      ["key", "event"],
    ] as const) {
      new PerformanceObserver((list) => {
        seen[name] = Math.max(seen[name], ...list.getEntries().map(({ duration }) => duration));
      }).observe({ type, durationThreshold: 16 } as PerformanceObserverInit);
    }
    return seen;
  });
  await page.keyboard.type("the quick brown fox jumps over", { delay: 150 });
  return longest.jsonValue();
}

/** Each part has a tab of its own, as it would for a player, and so its own peak of memory. */
async function inTab(browser: Browser, url: string, part: (page: Page) => Promise<void>) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ baseURL: url, viewport, serviceWorkers: "block" });
  const memory = watchMemory(browser);
  await part(page);
  const { own, resident } = memory();
  await page.close();
  if (own === 0) return;
  report("  peak memory of the page and its workers", own, "MB", 200);
  report("  the same, with Chromium's shared code and buffers", resident, "MB");
}

function reportTimes(name: string, times: readonly number[]): void {
  report(`${name}, median of ${times.length}`, percentile(times, 0.5), "ms");
  report("  95th percentile", percentile(times, 0.95), "ms", 300);
}

export async function measureCoach(url: string): Promise<void> {
  if (process.platform === "win32") {
    console.log("The coach is not measured on Windows, which cannot pause a process by signal.");
    return;
  }
  const browser = await launchBrowser();
  console.log("The coach, with the page's process (workers too) paused three quarters of the time");
  const blank = await browser.newPage();
  report("slowdown, as measured in a worker", await measuredSlowdown(browser, blank), "x");
  await blank.close();

  await inTab(browser, url, async (page) => {
    await page.goto("solve/");
    await page.locator(ADVICE).waitFor();
    const times = await slowed(browser, () => solveTimes(page));
    reportTimes("/solve: last colour to a best guess", times);
    const { task, key } = await slowed(browser, () => whileTyping(page));
    report("  typing in a search: longest task (0: none over 50 ms)", task, "ms", 50);
    report("  longest time from a key to its frame", key, "ms", 200);
  });
  await inTab(browser, url, async (page) => {
    reportTimes("a game's first hint: asking to the answer", await hintTimes(browser, page));
  });
  await inTab(browser, url, async (page) => {
    const times = await reviewTimes(browser, page);
    report(`a full review, slowest of ${times.length}`, Math.max(...times), "ms", 2000);
  });
  await browser.close();
}
