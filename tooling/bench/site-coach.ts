import type { Browser, Page } from "@playwright/test";
import { score, writeChallenge } from "@wordie/core";
import { loadCommon } from "@wordie/words";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { played } from "../../apps/web/test/support/records.ts";
import { enter, markedRows, sitDown } from "../../apps/web/test/support/table.ts";
import { percentile, report } from "./site-report.ts";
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
  for (const { guess, secret } of positions(40)) {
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
  for (const { guess, secret } of positions(20)) {
    await sitDown(page, `./?challenge=${writeChallenge({ rules, secrets: [secret] })}`);
    await slowed(browser, async () => {
      await enter(page, guess);
      await markedRows(page).waitFor();
      // The row takes about this long to turn over.
      await page.waitForTimeout(900);
      const ask = () => page.keyboard.type("???");
      times.push(await timeTo(page, "[aria-label=Hint]", /guess is/, ask));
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
  await page.keyboard.type("the quick brown fox jumps over the lazy dog", { delay: 150 });
  return longest.jsonValue();
}

export async function measureCoach(url: string): Promise<void> {
  if (process.platform === "win32") {
    console.log(
      "The coach is not measured on Windows, where a process cannot be paused by signal.",
    );
    return;
  }
  const browser = await launchBrowser();
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ baseURL: url, viewport, serviceWorkers: "block" });
  const memory = watchMemory(browser);
  console.log("The coach, with the page's process (workers too) paused three quarters of the time");
  await page.goto("stats/");
  report("slowdown, as measured in a worker", await measuredSlowdown(browser, page), "x");

  await page.goto("solve/");
  await page.locator(ADVICE).waitFor();
  const solving = await slowed(browser, () => solveTimes(page));
  report("/solve: last colour to a best guess, median of 40", percentile(solving, 0.5), "ms");
  report("  95th percentile", percentile(solving, 0.95), "ms", 300);
  const { task, key } = await slowed(browser, () => whileTyping(page));
  report("typing during a search: longest task (0: none over 50 ms)", task, "ms", 50);
  report("  longest time from a key to its frame", key, "ms", 200);

  const hints = await hintTimes(browser, page);
  report("a game's first hint: asking to a best guess, median of 20", percentile(hints, 0.5), "ms");
  report("  95th percentile", percentile(hints, 0.95), "ms", 300);
  report(
    "a full review, slowest of 3",
    Math.max(...(await reviewTimes(browser, page))),
    "ms",
    2000,
  );

  const { own, resident } = memory();
  if (own > 0) report("peak memory of the page and its workers", own, "MB", 200);
  if (own > 0) report("  with Chromium's shared code and buffers", resident, "MB");
  await browser.close();
}
