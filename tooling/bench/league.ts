// Times a chat of 20,000 results, from its file to its table, in both apps.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser, QUIET_FLAGS } from "../../apps/web/test/support/browser.ts";
import { serve } from "../../apps/web/test/support/serve.ts";
import { builds, flags, runParts } from "./arguments.ts";
import { newHome, scratch, timed } from "./cli-runs.ts";
import { medians, report } from "./report.ts";

const [DAYS, PLAYERS] = [1250, 16];
const TARGET = 2000;
const runs = flags.quick ? 1 : 5;

/** A result, and two remarks, as Android exports them. */
function messagesOf(day: number, player: number): string {
  const date = new Date(Date.UTC(2021, 5, 19 + day));
  const sender = `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${date.getUTCFullYear() % 100}, 8:14\u202fAM - Player ${player}:`;
  const misses = (day * 7 + player * player) % 7;
  const grid = "⬛🟨⬛🟩⬛\n".repeat(misses) + (misses < 6 ? "🟩🟩🟩🟩🟩\n" : "");
  const headline = `Wordle ${day.toLocaleString("en")} ${misses < 6 ? misses + 1 : "X"}/6`;
  return `${sender} ${headline}\n\n${grid}${sender} That was a hard one 😅\n${sender} <Media omitted>\n`;
}

const chat = join(scratch, "chat.txt");
const messages = Array.from({ length: DAYS * PLAYERS }, (_, n) =>
  messagesOf(Math.floor(n / PLAYERS), n % PLAYERS),
);
writeFileSync(chat, messages.join(""));

async function cli(): Promise<void> {
  const { own } = builds("apps/cli/dist/wordie.js");
  const importInto = (home: string) =>
    timed([own, "stats", "import", chat, "--as", "Player 3"], home);
  const full = newHome();
  await importInto(full);
  const [ranking = 0, importing = 0, opening = 0] = await medians(runs, [
    () => timed([own, "league", chat], newHome()),
    () => importInto(newHome()),
    () => timed([own, "stats"], full),
  ]);
  console.log(`A chat of 20,000 results in the terminal, medians of ${runs} whole processes`);
  report("the league", ranking, "ms", TARGET);
  report("importing one player's 1,250", importing, "ms");
  report("statistics with those", opening, "ms");
}

async function site(): Promise<void> {
  const host = await serve(builds("apps/web/out").own);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  async function rank(): Promise<number> {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${host.url}league/`, { waitUntil: "networkidle" });
    const start = performance.now();
    await page.locator("input[type=file]").setInputFiles(chat);
    await page.getByRole("list", { name: "Standings" }).getByText("1,250 games").first().waitFor();
    const time = performance.now() - start;
    await page.close();
    return time;
  }
  const [ranking = 0] = await medians(runs, [rank]);
  console.log(`The same chat on the site at full speed, the median of ${runs}`);
  report("from choosing the file to the table", ranking, "ms", TARGET);
  await Promise.all([browser.close(), host.close()]);
}

await runParts("league", { cli, site });
