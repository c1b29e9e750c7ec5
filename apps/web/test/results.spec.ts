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
/** By key: each button is scrolled to one spot, where a quick click is taken for a double tap. */
const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).press("Enter");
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
    await page.goto(`${host.url}friends/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await host.close();
    await page.context().setOffline(true);
    await page.getByRole("link", { name: /Family table/ }).click();
    await page.getByRole("textbox").fill("hello");
    await page.getByRole("button", { name: "Make the table" }).press("Enter");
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

test("the family table reads an export, and gives each game by day and by week", async ({
  page,
}) => {
  await page.goto("league/");
  const standings = region(page, "Standings").getByRole("listitem");
  await page.locator("input[type=file]").setInputFiles(history("chats/discord.csv"));
  await expect(standings).toContainText(["Ann Lee3.50", "Bob Ray3.50"]);
  await press(page, "Read another chat");
  const chats = ["mention.txt", "other-language.txt"].map((name) => history(`chats/${name}`));
  await page.getByRole("textbox").fill(chats.map((path) => readFileSync(path, "utf8")).join("\n"));
  await press(page, "Make the table");
  await expect(standings).toContainText(["Ann Lee3.00", "Bob Ray5.00"]);
  const menu = (name: string) => page.getByRole("combobox", { name, exact: true });
  await menu("Game").selectOption("La palabra del día");
  await menu("Period").selectOption("One week");
  await expect(standings).toContainText(["Ann Lee3.50", "Bob Ray3.50"]);
  await menu("Period").selectOption("One day");
  await expect(standings).toContainText(["Bob Ray2.00", "Ann Lee4.00"]);
  await menu("Day").selectOption("28 Jul 2025");
  await expect(region(page, "To paste back")).toContainText("La palabra del día table, 2025-07-28");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test.describe("on the day of Wordle 2,019", () => {
  test.beforeEach(({ page }) => page.clock.setSystemTime(new Date("2026-12-29T12:00")));
  const kept = (page: Page) => region(page, "Games played elsewhere").getByRole("listitem");
  const warned = (page: Page, text: string) =>
    expect(page.getByRole("main").getByRole("alert")).toContainText(text);
  async function undo(page: Page) {
    await press(page, "Undo what was last brought in");
    await press(page, "Undo");
    await told(page, "Undid the import");
  }

  test("a review that clashes asks for its day, and a correction keeps its own", async ({
    page,
  }) => {
    async function review(text: string) {
      await page.getByLabel("Your guesses").fill(text);
      await page.getByLabel("Your guesses").press("Enter");
    }
    async function keep(text: string) {
      await press(page, "Keep this game");
      await expect(page.getByRole("main")).toContainText(text);
    }
    await page.goto("stats/");
    await chooseFile(page, history("lost-2019.txt"));
    await told(page, "1 new");
    await page.goto("review/");
    await review("crane moist perky");
    await keep("Another game is kept for 2026-12-29: a loss");
    await expect(page.getByLabel("Played on")).toHaveValue("");
    await page.getByLabel("Played on").fill("2026-12-28");
    await keep("Kept as played elsewhere on 2026-12-28");

    await review("Wordle 1,482 3/6*\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩");
    await review("joust merry berry");
    await keep("Kept as played elsewhere on 2025-07-10");
    await review("foist merry berry");
    await expect(region(page, "Guess by guess")).toContainText("FOIST leaves");
    await keep("in place of the result for 2025-07-10");
    await page.goto("stats/");
    await expect(kept(page)).toHaveText([
      /Wordle 2,019 Lost/,
      /PERKY.*28 Dec/,
      /BERRY.*10 Jul 2025/,
    ]);
    await kept(page).getByRole("link", { name: /BERRY/ }).click();
    await expect(region(page, "Played elsewhere")).toContainText(/hard mode/i);
  });

  test("the wrong member of a chat is replaced, and each import is undone in turn", async ({
    page,
  }) => {
    async function paste(text: string) {
      await page.getByRole("textbox").fill(text);
      await press(page, "Add them");
    }
    const chat = "Ann\nWordle 1,325 4/6\nBob\nWordle 1,326 2/6";
    await page.goto("stats/");
    await page.getByText("Bring in your Wordle results").click();
    await paste(chat);
    await keepAs(page, "Bob");
    await told(page, "1 new");
    await paste(chat);
    await keepAs(page, "Ann");
    await warned(page, "You imported this chat as Bob");
    await expectAccessible(page);
    await press(page, "Replace them");
    await told(page, "Took back the results of Bob");
    await paste("Wordle 1,325 6/6");
    await warned(page, "earlier result stands");
    await expect(kept(page)).toHaveText([/Wordle 1,325 Won, 4/]);
    await chooseFile(page, history("won.json"));
    await expect(region(page, "History").getByRole("listitem")).toHaveCount(1);
    for (let imports = 3; imports > 0; imports--) await undo(page);
    await page.reload();
    await expect(region(page, "History")).toContainText("Each game you finish");
    await expect(kept(page)).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Undo what was last brought in" })).toBeHidden();
  });

  test("the Times' totals add up, and its archive makes no streak", async ({ page }) => {
    const figures = region(page, "Played elsewhere");
    await page.goto("stats/");
    await chooseFile(page, history("times-archive.json"));
    await expect(figures).toContainText(/Played3 .*best 1/);
    await chooseFile(page, history("totals-2023.json"));
    await warned(page, "These totals are old");
    await chooseFile(page, history("totals-2026.json"));
    await expect(figures).toContainText(/Played500 .*best 200/);
  });
});
