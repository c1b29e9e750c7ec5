/**
 * Scrapes a reconstruction of the past-answers page from loopback, builds the site in a scratch
 * folder, and plays it in Chromium.
 * Usage: tsx --conditions=wordie-source checks/site.ts DATA
 */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { buildSite, runScript } from "../../apps/web/test/support/build-site.ts";
import { giveUpGame, openGame, result } from "../../apps/web/test/support/game.ts";
import { exportGames } from "../../apps/web/test/support/records.ts";
import { serve } from "../../apps/web/test/support/serve.ts";

const GAMES = 12;

const [, , data = ""] = process.argv;
if (!data) {
  console.error(
    "Usage: site.ts DATA, the folder that holds past-answers.html and past-answers.txt",
  );
  process.exit(2);
}

function check(claim: string, holds: boolean, detail = ""): void {
  console.log(holds ? `ok      ${claim}` : `FAILED  ${claim} ${detail}`);
  if (!holds) process.exitCode = 1;
}

const past = readFileSync(join(data, "past-answers.txt"), "utf8").trim().split(/\s+/);
const scratch = mkdtempSync(join(tmpdir(), "wordie-check-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const pastAnswers = join(scratch, "shipped.json");

const source = await serve(resolve(data));
const said = await runScript("refresh", {
  WORDIE_HOME: scratch,
  WORDIE_PAST_FILE: pastAnswers,
  WORDIE_ANSWERS_URL: `${source.url}past-answers.html`,
  WORDIE_OFFLINE: "0",
  no_proxy: "*",
});
await source.close();
const shipped: string[] = JSON.parse(readFileSync(pastAnswers, "utf8")).words;
check("the page on loopback gives exactly its answers", shipped.join() === past.join(), said);

await buildSite(join(scratch, "site"), { pastAnswers });
const host = await serve(join(scratch, "site"));
const browser = await launchBrowser();
const page = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
await openGame(page, "./?turns=6");
const text = (await page.textContent("main")) ?? "";
const notice = `${past.length.toLocaleString("en")} past Wordle answers`;
check(`the site says that it deals from ${notice}`, text.includes(notice), text);

for (let game = 0; game < GAMES; game++) {
  await giveUpGame(page);
  await page.getByRole("button", { name: "Play again" }).click();
  await result(page).waitFor({ state: "hidden" });
}
const games = await exportGames(page);
const secrets = games.flatMap((game) => (game.list === "past" ? game.secrets : []));
const dealt = new Set(secrets.filter((secret) => past.includes(secret)));
check(`${GAMES} random games have as many of those answers`, dealt.size === GAMES, secrets.join());
await browser.close();
await host.close();
