// A first visit on a slow phone, by a player who types from the first moment until a letter shows.
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, BrowserContextOptions } from "@playwright/test";
import { spawnServer } from "../../apps/server/test/support/process.ts";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { enter, openGame } from "../../apps/web/test/support/game.ts";
import { flags } from "./arguments.ts";
import { inTurns, percentile, report } from "./report.ts";

const RUNS = flags.quick ? 3 : 11;
const PATIENCE = 60_000;

/** Lighthouse's mobile profile. Throughput is in bytes a second. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200e3, uploadThroughput: 94e3 };
const SLOWDOWN = 4;

/** Notes the time, and the bytes that had come, once a frame with the letter has been drawn. */
const WATCHER = `new MutationObserver((_, observer) => {
  const drafts = [...document.querySelectorAll("[data-draft]")];
  if (!drafts.some((row) => /q/i.test(row.textContent))) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => {
    const bytes = performance.getEntries().reduce((sum, file) => sum + (file.transferSize ?? 0), 0);
    window.letterShown = { milliseconds: performance.now(), bytes };
  }));
}).observe(document, { subtree: true, childList: true, characterData: true });`;

interface Visit {
  milliseconds: number;
  bytes: number;
}

/** A visitor who has been here before brings what they stored, and finds the server's API hanging. */
async function firstLetter(
  browser: Browser,
  url: string,
  storageState?: BrowserContextOptions["storageState"],
): Promise<Visit> {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, isMobile: true, hasTouch: true, storageState });
  if (storageState) await page.route("**/api/**", () => {});
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(WATCHER);
  await page.goto(url, { waitUntil: "commit" });
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(20)) {
    const [visit, covered] = await page.evaluate<[Visit | undefined, boolean]>(
      `[window.letterShown, !!document.querySelector("dialog[open]")]`,
    );
    if (visit) return page.close().then(() => visit);
    // A first visit opens with the instructions.
    await page.keyboard.press(covered ? "Escape" : "q");
  }
  throw new Error(`No typed letter showed at ${url}.`);
}

export async function measureTyping(url: string, otherUrl?: string): Promise<void> {
  console.log(`A first visit at 1.6 Mbit/s and 150 ms, with the CPU slowed ${SLOWDOWN}x`);
  console.log(`Medians of ${RUNS} interleaved runs. Bytes count fonts and headers`);
  const browser = await launchBrowser();
  const tasks = (otherUrl ? [url, otherUrl] : [url]).map((at) => () => firstLetter(browser, at));
  // A browser's first page is slower than the rest.
  await inTurns(1, tasks);
  const [own, other] = (await inTurns(RUNS, tasks)).map((visits) => {
    const times = visits.map(({ milliseconds }) => Math.round(milliseconds));
    const sizes = visits.map(({ bytes }) => bytes / 1000);
    const range = `${Math.min(...times)} to ${Math.max(...times)}`;
    return { range, time: percentile(times, 0.5), size: percentile(sizes, 0.5) };
  });
  await browser.close();
  if (!own) return;
  report(`the first typed letter shows (${own.range})`, own.time, "ms");
  report("fetched by then", own.size, "KB");
  if (!other) return;
  report(`the other build's letter (${other.range})`, other.time, "ms");
  report("the other build's bytes", other.size, "KB");
  report("time against the other build", own.time / other.time, "x", 1.15);
}

export async function measurePaired(site: string): Promise<void> {
  console.log(
    `The same phone with an empty cache, paired to a server that hangs, against not paired`,
  );
  const server = await spawnServer({ WORDIE_SITE: site, WORDIE_LOG: "error" });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await openGame(page, server.url);
    await enter(page, "xylyl");
    await page.locator("main [data-marks]:not(dialog *)").waitFor();
    await page.goto(`${server.url}sync/`);
    const alone = await page.context().storageState({ indexedDB: true });
    await page.getByRole("button", { name: "Start syncing" }).click();
    await page.getByText("Synced just now").waitFor();
    const paired = await page.context().storageState({ indexedDB: true });
    await page.close();
    const tasks = [alone, paired].map((state) => () => firstLetter(browser, server.url, state));
    const [off = 0, on = 0] = (await inTurns(RUNS, tasks)).map((visits) =>
      percentile(
        visits.map(({ milliseconds }) => milliseconds),
        0.5,
      ),
    );
    report("the first typed letter shows", on, "ms");
    report(`  against ${off.toFixed(0)} ms`, on / off, "x", 1.1);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
