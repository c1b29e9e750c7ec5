// Times the opening of insights on 2,000 games whose grades are cached, in both apps.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { addDays, writeRecords } from "@wordie/core";
import { resultOf, wordleRules } from "@wordie/core/results";
import { findBrowser, QUIET_FLAGS } from "../../apps/web/test/support/browser.ts";
import { chooseFile, played } from "../../apps/web/test/support/records.ts";
import { serve } from "../../apps/web/test/support/serve.ts";
import { builds, flags, runParts } from "./arguments.ts";
import { newHome, scratch, timed } from "./cli-runs.ts";
import { medians, report } from "./report.ts";

const EACH = 1000;
const TARGET = 1000;
const runs = flags.quick ? 1 : 5;

/** Games that are alike are graded once. The last guess is the secret. */
const GAMES = ["slate stale", "crane crave craze", "least beast feast yeast", "trace grace brace"];

const model = await played("wordie", { turns: 6 }, "*");
const games = Array.from({ length: EACH }, (_, n) => {
  const guesses = (GAMES[n % GAMES.length] as string).split(" ");
  const [secret, day] = [guesses.at(-1) as string, addDays("2023-01-01", n)];
  const times = { day, startedAt: `${day}T12:00:00.000Z`, playedAt: `${day}T12:05:00.000Z` };
  const moves = guesses.map((guess) => ({ guess }));
  const rules = wordleRules(false);
  return {
    here: { ...model, ...times, id: `game-${n}`, secrets: [secret], moves },
    elsewhere: resultOf({ day, rules, won: true, turns: guesses.length, guesses, secret }),
  };
});
const records = join(scratch, "records.json");
writeFileSync(
  records,
  writeRecords({
    games: games.map(({ here }) => here),
    extras: games.map(({ elsewhere }) => elsewhere),
  }),
);

async function cli(): Promise<void> {
  const [{ own }, home] = [builds("apps/cli/dist/wordie.js"), newHome()];
  await timed([own, "stats", "import", records], home);
  const insights = () => timed([own, "insights"], home);
  const grading = await insights();
  const [opening = 0] = await medians(runs, [insights]);
  console.log("Insights on 2,000 games in the terminal, half of them played elsewhere");
  report("grading them, of four kinds (one run)", grading, "ms");
  report(`with the grades cached, the median of ${runs} whole processes`, opening, "ms", TARGET);
}

async function site(): Promise<void> {
  const host = await serve(builds("apps/web/out").own);
  // A profile on disk, since Playwright's usual ones keep their database in memory.
  const context = await chromium.launchPersistentContext(join(scratch, "profile"), {
    executablePath: findBrowser(),
    args: QUIET_FLAGS,
    serviceWorkers: "block",
    baseURL: host.url,
  });
  context.setDefaultTimeout(600_000);
  await context.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#insights table")) return;
      if (document.querySelector("#insights progress")) return;
      observer.disconnect();
      requestAnimationFrame(() => performance.mark("graded"));
    }).observe(document, { subtree: true, childList: true });
  });
  const page = await context.newPage();
  await page.goto("stats/");
  await chooseFile(page, records);
  await page
    .getByRole("status")
    .getByText(/^Imported/)
    .waitFor();
  async function insights(): Promise<number> {
    await page.goto("about:blank");
    await page.goto("stats/#insights");
    const mark = await page.waitForFunction(
      () => performance.getEntriesByName("graded")[0]?.startTime,
    );
    return Number(await mark.jsonValue());
  }
  await insights();
  const [opening = 0] = await medians(runs, [insights]);
  console.log(`The same games on the site at full speed, the median of ${runs}`);
  report("from asking for the page to its cached insights", opening, "ms", TARGET);
  await Promise.all([context.close(), host.close()]);
}

await runParts("insights", { cli, site });
