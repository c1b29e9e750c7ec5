import { brotliCompressSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import lighthouse from "lighthouse";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { enter, openGame } from "../../apps/web/test/support/game.ts";
import { freePort } from "../test/support/free-port.ts";
import { flags } from "./arguments.ts";

const ROUTES = ["", "durdle/", "hangman/", "solve/", "review/", "stats/"];
const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const RUNS = flags.quick ? 1 : 3;

function printRow(name: string, cells: readonly (string | number)[], verdict = ""): void {
  const figures = cells.map((cell) => String(cell).padStart(15)).join("");
  console.log(`${name.padEnd(16)}${figures}  ${verdict}`.trimEnd());
}

type Audit = Awaited<ReturnType<typeof audit>>;

async function audit(url: string) {
  // Lighthouse leaves localStorage alone, so only a new browser is a first visit.
  const port = await freePort();
  const browser = await launchBrowser(`--remote-debugging-port=${port}`);
  const settings = { port, onlyCategories: CATEGORIES, disableFullPageScreenshot: true };
  const { lhr } = (await lighthouse(url, settings)) ?? {};
  await browser.close();
  if (!lhr || lhr.runtimeError) throw new Error(`Lighthouse: ${lhr?.runtimeError?.message}`);
  return lhr;
}

export async function measureLighthouse(url: string, otherUrl?: string): Promise<void> {
  console.log(`Lighthouse, mobile, first visit, median of ${RUNS}`);
  console.log("Target: 90 for performance, 100 for the rest, and no shift");
  console.log("Its 4x slowdown assumes an idle machine with a CPU index of about 1500 to 2000");
  printRow("route", [...CATEGORIES, "layout shift", "CPU index"]);
  const pages = ROUTES.map((route) => ({ name: `/${route}`, address: url + route }));
  if (otherUrl) pages.push({ name: "other build's /", address: otherUrl });
  for (const { name, address } of pages) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await audit(address));
    const speeds = runs.map((run) => Math.round(100 * (run.categories.performance?.score ?? 0)));
    const lhr = runs[speeds.indexOf(speeds.toSorted((a, b) => a - b)[RUNS >> 1] ?? 0)] as Audit;
    const scores = CATEGORIES.map((name) => Math.round(100 * (lhr.categories[name]?.score ?? 0)));
    const shift = lhr.audits["cumulative-layout-shift"]?.numericValue ?? Number.NaN;
    const faults = Object.values(lhr.categories)
      .flatMap(({ auditRefs }) =>
        auditRefs.flatMap(({ id, weight }) => (weight && lhr.audits[id]) || []),
      )
      .filter(({ score }) => (score ?? 1) < 0.9)
      .map(({ id, displayValue = "" }) => `${id} ${displayValue}`.trim());
    const met = scores.every((score, index) => score >= (index === 0 ? 90 : 100)) && shift === 0;
    printRow(
      name,
      [...scores, shift.toFixed(4), Math.round(lhr.environment.benchmarkIndex)],
      `(${speeds.join(" ")}) ${met ? "met" : `MISSED ${faults.join(", ")}`}`,
    );
  }
}

/** The shifts that no key or tap explains, since the page was opened. */
function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords().map((entry) => entry.toJSON());
    return shifts.reduce((sum, shift) => sum + (shift.hadRecentInput ? 0 : shift.value), 0);
  });
}

async function firstGuess(browser: Browser, url: string) {
  const viewport = { width: 390, height: 844 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await openGame(page, url);
  const first = await layoutShift(page);
  await enter(page, url.includes("hangman") ? "e" : "xylyl");
  await page
    .getByRole("log")
    .getByText(/left\.|Guess 2/)
    .waitFor();
  const files = await page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
      .filter(({ name }) => !name.endsWith(".woff2"))
      .map((entry): { name: string; encodedBodySize: number } => entry.toJSON()),
  );
  let [bytes, brotli] = [0, 0];
  for (const { name, encodedBodySize } of files) {
    bytes += encodedBodySize;
    brotli += brotliCompressSync(await (await page.request.get(name)).body()).length;
  }
  await openGame(page, url);
  const again = await layoutShift(page);
  await page.close();
  return { bytes, brotli, shifts: [first, again] };
}

export async function measureLoading(url: string): Promise<void> {
  console.log(`Fetched until the first guess is played, fonts aside. Target: no shift`);
  printRow("address", ["gzip KB", "brotli KB", "shift, first", "shift, return"]);
  const browser = await launchBrowser();
  for (const address of ["", "?turns=6", "durdle/", "hangman/", "hangman/?seed=1"]) {
    const { bytes, brotli, shifts } = await firstGuess(browser, url + address);
    const met = shifts.every((shift) => shift === 0);
    const cells = [
      ...[bytes, brotli].map((size) => (size / 1000).toFixed(1)),
      ...shifts.map((shift) => shift.toFixed(4)),
    ];
    printRow(`/${address}`, cells, met ? "met" : "MISSED");
  }
  await browser.close();
}
