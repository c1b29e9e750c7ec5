import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { APP_FOLDER } from "../scripts/next.ts";
import { testBuild } from "./support/build-site.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { chooseFile, exportFile } from "./support/records.ts";
import { serve } from "./support/serve.ts";
import { expectAccessibleInEveryTheme } from "./support/themes.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 320, height: 568 } });

const history = (name: string) => join(APP_FOLDER, "../../packages/play/test/fixtures", name);
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const told = (page: Page, text: string) =>
  expect(page.getByRole("main").getByRole("status")).toContainText(text);

async function keepAs(page: Page, name: string) {
  await page.getByLabel("Which player are you?").selectOption(name);
  await press(page, "Keep my results");
}

test("past results join the statistics, open a review, and come back from an export", async ({
  page,
}) => {
  await page.goto("stats/");
  await chooseFile(page, history("chat-android.txt"));
  await keepAs(page, "Player A");
  await told(page, "2 new");
  const [figures, games] = [
    region(page, "Played elsewhere"),
    region(page, "Games played elsewhere"),
  ];
  await expect(games).toContainText(/Wordle 1,326 Lost.*Wordle 1,325 Won, 4 guesses/);
  await chooseFile(page, history("chat-ios.txt"));
  await keepAs(page, "Player A");
  await told(page, "0 new, 0 updated, 1 already here");
  await chooseFile(page, history("nyt-statistics.json"));
  await told(page, "50 played, 48 won");
  await chooseFile(page, history("nyt-legacy-stats.json"));
  await expect(figures).toContainText("up to 10 July 2025");
  await page.getByText("Bring in your Wordle results").click();
  await page.getByRole("textbox").fill(readFileSync(history("nyt-state-v2.json"), "utf8"));
  await press(page, "Add them");
  await told(page, "1 new");
  await expect(figures).toContainText(/Played50 .*Won48 .*Average3\.85 .*best 19/);
  await expect(region(page, "History")).toContainText("Each game you finish");
  await expectAccessible(page);
  await games.getByRole("link", { name: /PERKY.*10 Jul 2025/ }).click();
  await expect(region(page, "The verdict")).toContainText("Skill");

  const backup = await exportFile(page);
  await press(page, "Forget the game of 10 July 2025");
  await press(page, "Forget");
  await expect(games.getByRole("listitem")).toHaveCount(2);
  await press(page, "Forget them all");
  await press(page, "Forget");
  await expect(figures).toBeHidden();
  await chooseFile(page, backup);
  await expect(figures).toContainText("Played50");
  await expect(games.getByRole("listitem")).toHaveCount(3);
});

test("a win survives the import of a copy that gave up @quick", async ({ page }) => {
  await page.goto("stats/");
  await chooseFile(page, history("won.json"));
  await told(page, "1 new");
  await chooseFile(page, history("gaveup.json"));
  await told(page, "Both copies are kept");
  await expect(page.getByRole("main")).toContainText(/Played1 .*Won1 /);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the family table works offline, shows names as text, and keeps only what is asked", async ({
    page,
  }) => {
    const host = await serve(await testBuild("site"));
    await page.goto(`${host.url}coach/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await host.close();
    await page.context().setOffline(true);
    await page.getByRole("link", { name: /Family table/ }).click();
    await page.getByRole("textbox").fill("hello");
    await press(page, "Make the table");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("No Wordle result");
    await expectAccessible(page);
    const name = "<img src=x onerror=alert(1)>";
    const earlier = `1/31/25, 9:00 AM - ${name}: Wordle 1,322 2/6\n`;
    const buffer = Buffer.from(earlier + readFileSync(history("chat-android.txt"), "utf8"));
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "chat.txt", mimeType: "text/plain", buffer });
    const standings = region(page, "Standings").getByRole("listitem");
    await expect(standings).toContainText([name, "Player B3.00", "2 games, 1 won, average 4.00"]);
    await expect(region(page, "Head to head").getByRole("row").last()).toHaveText("Player A100");
    await expectAccessibleInEveryTheme(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.getByLabel("Period").selectOption("February 2025");
    await expect(region(page, "To paste back")).toContainText("🥇 Player B: 3.00");
    await keepAs(page, "Player B");
    await region(page, "Your own results").getByRole("link", { name: "Statistics" }).click();
    await expect(region(page, "Games played elsewhere").getByRole("listitem")).toHaveText([
      /Wordle 1,325 Won, 3/,
    ]);
  });
});
