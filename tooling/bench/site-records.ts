import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { writeRecords } from "@wordie/core";
import { findBrowser, QUIET_FLAGS } from "../../apps/web/test/support/browser.ts";
import { chooseFile } from "../../apps/web/test/support/records.ts";
import { playedGames } from "./cli-games.ts";
import { percentile, report } from "./report.ts";

const SAVED_GAMES = 20_000;
const RUNS = 5;

/** A profile on disk, since Playwright's usual ones keep their database in memory. */
async function openProfile(folder: string, baseURL: string): Promise<Page> {
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: findBrowser(),
    args: QUIET_FLAGS,
    serviceWorkers: "block",
    baseURL,
  });
  await context.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("main[aria-busy=false], main dl")) return;
      observer.disconnect();
      performance.mark("ready");
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  return context.pages()[0] ?? context.newPage();
}

/** Milliseconds from asking for a page to its game, or its statistics, being there. */
async function opening(page: Page, address: string): Promise<number> {
  await page.goto(address);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("ready")[0]?.startTime,
  );
  return Number(await mark.jsonValue());
}

async function importing(page: Page, file: string, outcome: RegExp): Promise<number> {
  await opening(page, "stats/");
  await chooseFile(page, file);
  const start = performance.now();
  await page.getByRole("main").getByText(outcome).waitFor({ timeout: 600_000 });
  return performance.now() - start;
}

export async function measureRecords(url: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "wordie-bench-"));
  const [games, huge] = [join(scratch, "games.json"), join(scratch, "huge.json")];
  writeFileSync(games, writeRecords(await playedGames(SAVED_GAMES, new Date())));
  writeFileSync(huge, "");
  truncateSync(huge, 101 * 2 ** 20);
  const empty = await openProfile(join(scratch, "empty"), url);
  const full = await openProfile(join(scratch, "full"), url);

  console.log(`Records at full speed, medians of ${RUNS} interleaved runs`);
  report(
    "importing 20,000 games (one run)",
    await importing(full, games, /^Imported 20,000/),
    "ms",
  );
  report("refusing a 101 MB import (one run)", await importing(full, huge, /over 100 MB/), "ms");
  const times = { none: [] as number[], many: [] as number[], statistics: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    times.none.push(await opening(empty, "./?turns=6"));
    times.many.push(await opening(full, "./?turns=6"));
  }
  for (let run = 0; run < RUNS; run++) {
    await full.goto("about:blank");
    times.statistics.push(await opening(full, "stats/"));
  }
  const [none, many] = [percentile(times.none, 0.5), percentile(times.many, 0.5)];
  report("opening a new random game, no saved games", none, "ms");
  report("opening a new random game, 20,000 saved games", many, "ms");
  report("  against the line above", many / none, "x", 1.25);
  report("opening the statistics of 20,000 games", percentile(times.statistics, 0.5), "ms", 1000);
  await Promise.all([empty, full].map((page) => page.context().close()));
  rmSync(scratch, { recursive: true, force: true });
}
