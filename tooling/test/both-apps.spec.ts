import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { dailyNumber, readRecords } from "@wordie/core";
import { loadSchedule } from "@wordie/words";
import { expect, test } from "../../apps/web/test/support/fixtures.ts";
import {
  enter,
  giveUpGame,
  guessesIn,
  markedRows,
  openGame,
  result,
} from "../../apps/web/test/support/game.ts";
import { chooseFile, exportFile } from "../../apps/web/test/support/records.ts";
import { openModes } from "../../apps/web/test/support/screen.ts";

const CLI = fileURLToPath(new URL("../../apps/cli/dist/wordie.js", import.meta.url));

/** The built command line, with a home of its own, and the clock and zone of `env` if given. */
function terminal(home: string, env: Record<string, string> = {}) {
  return (args: string[], input = "") => {
    const { stdout, stderr, error } = spawnSync(process.execPath, [CLI, ...args], {
      env: {
        ...process.env,
        ...env,
        WORDIE_HOME: test.info().outputPath(home),
        WORDIE_OFFLINE: "1",
      },
      encoding: "utf8",
      input,
      timeout: 60_000,
    });
    if (error || !stdout) throw error ?? new Error(stderr);
    return stdout.trim();
  };
}

function lastEvent(output: string) {
  return JSON.parse(output.slice(output.lastIndexOf("\n") + 1));
}

test("a round trip through terminal, browser and terminal keeps every game", async ({ page }) => {
  const [first, second] = [terminal("first"), terminal("second")];
  first(["--json", "--word", "perky", "--hard"], "crane\n?\nperky\n");
  first(["--json", "--daily"], "xylyl\n!\n");
  first(["--json", "--boards", "2", "--seed", "ü 7"], "crane\n!\n");
  first(["durdle", "--json", "--evil"], "crane\nmoist\n!\n");
  first(["hangman", "--json", "--word", "apple"], "z\na\np\nl\ne\n");
  first(["durdle", "--json", "--word", "night"], "might\n");
  const leaving = first(["stats", "export"]);
  const left = readRecords(leaving).games;
  expect(left).toHaveLength(6);

  await page.goto("stats/");
  await chooseFile(page, Buffer.from(leaving));
  await expect(page.getByRole("main")).toContainText("Imported 6 games: 6 new");
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(markedRows(page)).toHaveCount(1);
  await openGame(page, page.url());
  await enter(page, "night");
  await expect(result(page)).toContainText("You won");
  await openGame(page, "hangman/");
  await giveUpGame(page);
  const file = await exportFile(page);

  const returning = readFileSync(file, "utf8");
  const { games, problems } = readRecords(returning);
  expect(problems).toEqual([]);
  expect(games).toHaveLength(7);
  expect(games.slice(0, 5)).toEqual(left.slice(0, 5));
  expect(games.map(guessesIn)[5]).toEqual(["might", "night"]);
  for (const wordie of [first, second]) {
    wordie(["stats", "import", file]);
    expect(wordie(["stats", "export"])).toBe(returning.trim());
  }
});

test("a code made in the terminal plays on the site", async ({ page }) => {
  const code = terminal("home")(["challenge", "oboe", "--game", "durdle", "--clue", "<b>Música"]);
  await openGame(page, `durdle/?challenge=${code}`);
  await expect(page.getByRole("main")).toContainText("Clue: <b>Música");
  await enter(page, "boob", "oboe");
  await expect(markedRows(page).first()).toHaveAttribute("data-marks", "YYGY");
  await expect(result(page)).toContainText("You found OBOE in 2 guesses");
});

test("a link made on the site plays in the terminal", async ({ page }) => {
  await openGame(page, "./");
  await page.getByRole("button", { name: "Modes" }).click();
  await page.getByRole("radio", { name: "Challenge" }).check();
  await page.getByLabel("Secret word").fill("planet, zorbly");
  await page.getByRole("button", { name: "Make a challenge" }).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const output = terminal("home")(["--json", "--challenge", link], "zorbly\nplanet\n");
  expect(lastEvent(output)).toMatchObject({ result: "won", secrets: ["planet", "zorbly"] });
});

const MOMENTS = [
  { zone: "Pacific/Kiritimati", at: "2028-02-28T10:30:00Z", day: "2028-02-29", game: "wordie" },
  { zone: "Asia/Kolkata", at: "2028-02-29T18:29:00Z", day: "2028-02-29", game: "durdle" },
  // Half past midnight on the day after the clocks go forward.
  { zone: "Europe/London", at: "2026-03-29T23:30:00Z", day: "2026-03-30", game: "wordie" },
  // The last half hour of a 25-hour day.
  { zone: "America/Los_Angeles", at: "2026-11-02T07:30:00Z", day: "2026-11-01", game: "hangman" },
] as const;

for (const { zone, at, day, game } of MOMENTS) {
  test.describe(`in ${zone}`, () => {
    test.use({ timezoneId: zone });
    test(`${at} has the ${game} daily of ${day} in both apps`, async ({ page }) => {
      const clock = test.info().outputPath("clock.cjs");
      const time = Date.parse(at);
      writeFileSync(
        clock,
        `Date = class extends Date {
          constructor(...args) { super(...(args.length ? args : [${time}])); }
          static now() { return ${time}; }
        };`,
      );
      const wordie = terminal("home", { TZ: zone, NODE_OPTIONS: `-r ${JSON.stringify(clock)}` });
      const command = game === "wordie" ? "play" : game;
      const { secrets } = lastEvent(wordie([command, "--json", "--daily"], "!\n"));
      const schedule = await loadSchedule(game);
      expect(secrets).toEqual([schedule[dailyNumber(day) - 1]]);

      await page.clock.setFixedTime(time);
      await openGame(page, game === "wordie" ? "./" : `${game}/`);
      await giveUpGame(page);
      await expect(result(page)).toContainText(`was ${secrets[0]}.`, { ignoreCase: true });
    });
  });
}

test("a challenge with Ñ or Ü made in one app plays in the other", async ({ page }) => {
  const wordie = terminal("languages");
  await openGame(page, `./?challenge=${wordie(["challenge", "señal", "--language", "es"])}`);
  await page.keyboard.type("se");
  await page.getByRole("button", { name: "Ñ", exact: true }).click();
  await enter(page, "al");
  await expect(result(page)).toContainText("SEÑAL");

  await page.evaluate(() =>
    localStorage.setItem("wordie:language", '{"language":"de","interface":"en"}'),
  );
  await openGame(page, "./");
  const dialog = await openModes(page, "Challenge");
  await dialog.getByRole("textbox").first().fill("Glück");
  await page.keyboard.press("Enter");
  const code = await dialog.locator("code").innerText();
  expect(lastEvent(wordie(["--json", "--challenge", code], "glück\n"))).toMatchObject({
    result: "won",
  });
});
