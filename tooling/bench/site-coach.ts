import type { Browser, Page } from "@playwright/test";
import { score, writeChallenge } from "@wordie/core";
import { loadCommon } from "@wordie/words";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { enter, markedRows, openGame } from "../../apps/web/test/support/game.ts";
import { played } from "../../apps/web/test/support/records.ts";
import { flags } from "./arguments.ts";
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
const MAY_CHANGE = "This may still change.";

const common = await loadCommon(5);

function positions(count: number) {
  return Array.from({ length: flags.quick ? 2 : count }, (_, n) => ({
    guess: OPENERS[n % OPENERS.length] as string,
    secret: common[(n * 613 + 11) % common.length] as string,
  }));
}

/** Milliseconds to the first answer, and to one that the page no longer says may change. */
interface Times {
  shown: number;
  settled: number;
}

/** From the last of the `inputs` that `act` fires to the frame after `selector` says `pattern`. */
export async function timeTo(
  page: Page,
  selector: string,
  pattern: RegExp,
  act: () => Promise<void>,
  inputs = ["keydown", "click"],
) {
  const watch = await page.evaluateHandle(
    ([selector, pattern, inputs, mayChange]) => ({
      done: new Promise<Times & { input: number }>((resolve, reject) => {
        setTimeout(reject, 30_000, new Error(`${selector} never said ${pattern}.`));
        const times = { input: 0, shown: 0 };
        for (const type of inputs) {
          addEventListener(type, (event) => Object.assign(times, { input: event.timeStamp }), true);
        }
        const observer = new MutationObserver(() => {
          if (!times.input || !pattern.test(document.querySelector(selector)?.textContent ?? ""))
            return;
          const isSettled = !document.querySelector("main")?.textContent?.includes(mayChange);
          if (isSettled) observer.disconnect();
          requestAnimationFrame(() => {
            times.shown ||= performance.now();
            if (isSettled) resolve({ ...times, settled: performance.now() });
          });
        });
        const changes = { subtree: true, childList: true, attributes: true, characterData: true };
        observer.observe(document.body, changes);
      }),
    }),
    [selector, pattern, inputs, MAY_CHANGE] as const,
  );
  await act();
  // `waitForFunction` would load Playwright's own large script into the page while it is timed.
  const { input, shown, settled } = await watch.evaluate(({ done }) => done);
  return { shown: shown - input, settled: settled - input };
}

const ADVICE = "[data-stale=false]";

/** The guess is added, and one of its colours is tapped in while the coach is still thinking. */
async function solveTimes(page: Page): Promise<Times[]> {
  const times: Times[] = [];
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

/** A game of one to three rows is pasted, each time on a fresh Coach page. */
async function nudgeTimes(browser: Browser, page: Page): Promise<Times[]> {
  const times: Times[] = [];
  for (const [n, { guess, secret }] of positions(40).entries()) {
    const guesses = [guess, "doily", "thumb"].slice(0, 1 + (n % 3)).filter((one) => one !== secret);
    const rows = guesses.map((one) => `${one}:${score(one, secret)}`).join("\n");
    await page.goto("about:blank");
    await page.goto("coach/", { waitUntil: "networkidle" });
    const paste = () =>
      page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
      }, rows);
    times.push(
      await slowed(browser, () => timeTo(page, "[data-step]", /still fit/, paste, ["paste"])),
    );
  }
  return times;
}

/** Each on a page of its own, so that the coach has to be loaded every time. */
async function hintTimes(browser: Browser, page: Page): Promise<Times[]> {
  const times: Times[] = [];
  const { rules } = await played("wordie", {}, "!");
  for (const { guess, secret } of positions(20)) {
    await openGame(page, `./?challenge=${writeChallenge({ rules, secrets: [secret] })}`);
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

async function reviewTimes(browser: Browser, page: Page): Promise<Times[]> {
  const times: Times[] = [];
  for (const guesses of flags.quick ? GAMES.slice(-1) : GAMES) {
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
  return longestWhileTyping(page);
}

/** The longest task, and the longest time from a key to its frame. */
export async function longestWhileTyping(page: Page): Promise<{ task: number; key: number }> {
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
export async function inTab<Result>(
  browser: Browser,
  url: string,
  part: (page: Page) => Promise<Result>,
) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ baseURL: url, viewport, serviceWorkers: "block" });
  const peak = watchMemory(browser);
  const result = await part(page);
  const memory = peak();
  await page.close();
  return { result, ...memory };
}

function reportTimes(name: string, times: readonly Times[]): void {
  const shown = times.map(({ shown }) => shown);
  report(`${name}, median of ${times.length}`, percentile(shown, 0.5), "ms");
  report("  95th percentile", percentile(shown, 0.95), "ms", 300);
}

export async function measureNudge(url: string): Promise<void> {
  if (process.platform === "win32") return;
  const browser = await launchBrowser();
  const { result } = await inTab(browser, url, (page) => nudgeTimes(browser, page));
  reportTimes("The Coach page, slowed: a pasted game to its first nudge", result);
  await browser.close();
}

/** With `otherUrl`, each part is also done there, and its memory is the limit for this build's. */
export async function measureCoach(url: string, otherUrl?: string): Promise<void> {
  if (process.platform === "win32") {
    console.log("The coach is not measured on Windows, which cannot pause a process by signal.");
    return;
  }
  const browser = await launchBrowser();
  console.log("The coach, with the page's process (workers too) paused three quarters of the time");
  const blank = await browser.newPage();
  report("slowdown, as measured in a worker", await measuredSlowdown(browser, blank), "x");
  await blank.close();

  async function measure<Result>(
    part: (page: Page) => Promise<Result>,
    show: (of: Result) => void,
  ) {
    const { result, own, resident } = await inTab(browser, url, part);
    show(result);
    if (own === 0) return;
    report("  peak memory of the page and its workers", own, "MB", 200);
    report("  the same, with Chromium's shared code and buffers", resident, "MB");
    if (!otherUrl) return;
    const other = await inTab(browser, otherUrl, part);
    console.log("The other build:");
    show(other.result);
    report("  peak memory of the other build", other.own, "MB");
    report("  this build's over the other's", own / other.own, "x", 1);
  }

  await measure(
    async (page) => {
      await page.goto("solve/");
      await page.locator(ADVICE).waitFor();
      const times = await slowed(browser, () => solveTimes(page));
      return { times, ...(await slowed(browser, () => whileTyping(page))) };
    },
    ({ times, task, key }) => {
      reportTimes("/solve: last colour to advice", times);
      const settled = times.map(({ settled }) => settled);
      report("  to advice that will not change, median", percentile(settled, 0.5), "ms");
      report("  the same, 95th percentile", percentile(settled, 0.95), "ms");
      report("  typing in a search: longest task (0: none over 50 ms)", task, "ms", 50);
      report("  longest time from a key to its frame", key, "ms", 200);
    },
  );
  await measure(
    (page) => hintTimes(browser, page),
    (times) => reportTimes("a game's first hint: asking to the answer", times),
  );
  await measure(
    (page) => reviewTimes(browser, page),
    (times) => {
      const slowest = Math.max(...times.map(({ shown }) => shown));
      report(`a full review, slowest of ${times.length}`, slowest, "ms", 2000);
    },
  );
  await browser.close();
}
