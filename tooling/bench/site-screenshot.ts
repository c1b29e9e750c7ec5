import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { drawBoard, rowsOf } from "@wordie/readers/drawing";
import { pictureIn } from "@wordie/readers/picture";
import { launchBrowser } from "../../apps/web/test/support/browser.ts";
import { flags } from "./arguments.ts";
import { percentile, report } from "./report.ts";
import { timeTo } from "./site-coach.ts";
import { measuredSlowdown, slowed } from "./site-slowdown.ts";

const ROWS = "main fieldset [data-tile]";

/** About 1170 by 2530 pixels, as a recent phone's screen is. */
function drawn(): Buffer[] {
  const rows = rowsOf("perky", "waltz fjord vixen squib jerky perky");
  return ["light", "dark", "dark contrast"].flatMap((theme) => {
    const board = drawBoard(rows, { theme, font: "franklin", tile: 181, phone: true });
    return [board.toBuffer("image/png"), board.toBuffer("image/jpeg", 80)];
  });
}

/** The ten largest of players' own screenshots. */
function taken(data: string): Buffer[] {
  const folder = join(data, "screenshots");
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const area = (file: Buffer) => {
    const { width = 0, height = 0 } = pictureIn(file) ?? {};
    return width * height;
  };
  return files.sort((a, b) => area(b) - area(a)).slice(0, 10);
}

/** Milliseconds from the choice of a file to the frame that shows its rows, on a new page. */
async function timeToRows(browser: Browser, url: string, buffer: Buffer): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${url}review/`, { waitUntil: "networkidle" });
  // With no tap on the button first, as for a paste.
  const choose = () =>
    page.setInputFiles("input[type=file]", { name: "board", mimeType: "", buffer });
  const { shown } = await slowed(browser, () => timeTo(page, ROWS, /\S/, choose, ["change"]));
  await page.close();
  return shown;
}

export async function measureScreenshot(url: string): Promise<void> {
  const browser = await launchBrowser();
  const blank = await browser.newPage();
  report("a worker's slowdown", await measuredSlowdown(browser, blank), "x");
  await blank.close();
  const sets = { drawn: drawn(), ...(flags.data && { "players'": taken(flags.data) }) };
  for (const [name, files] of Object.entries(sets)) {
    const times: number[] = [];
    for (const file of flags.quick ? files.slice(0, 2) : files) {
      times.push(await timeToRows(browser, url, file));
    }
    report(`${name} screenshots to rows, slowed: median`, percentile(times, 0.5), "ms", 1000);
    report(`${name} screenshots to rows, slowed: slowest`, Math.max(...times), "ms", 1000);
  }
  await browser.close();
}
