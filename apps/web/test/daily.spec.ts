import { loadSchedule } from "@wordie/words";
import { expect, test } from "./support/fixtures.ts";
import { enter, giveUpGame, markedRows, openGame, result } from "./support/game.ts";
import {
  button,
  chooseMore,
  openModes,
  problem,
  reload,
  routeOf,
  shown,
  title,
  unfoldOptions,
} from "./support/screen.ts";

test.use({ reducedMotion: "reduce", timezoneId: "Europe/London" });

const schedule = await loadSchedule("wordie");
const wordOf = (number: number) => schedule[number - 1] as string;

/** Local times, and the number of that day's daily. */
const ZONES = {
  "Pacific/Kiritimati": { "2026-03-09T00:30+14:00": 68, "2028-02-29T00:00+14:00": 790 },
  "Asia/Kolkata": { "2026-03-09T00:15+05:30": 68, "2028-02-29T23:59+05:30": 790 },
  "Europe/London": {
    "2026-03-30T00:30+01:00": 89,
    "2026-10-25T23:30+00:00": 298,
    "2028-03-01T00:00+00:00": 791,
  },
  "America/Los_Angeles": {
    "2026-03-09T00:30-07:00": 68,
    "2026-11-01T23:30-08:00": 305,
    "2028-02-29T23:59-08:00": 790,
  },
};

for (const [timezoneId, times] of Object.entries(ZONES)) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("the daily follows the calendar across clock changes and leap days", async ({ page }) => {
      for (const [time, number] of Object.entries(times)) {
        await page.clock.setFixedTime(time);
        await openGame(page, "./");
        await expect(title(page)).toHaveText(`Wordie #${number}`);
        await enter(page, wordOf(number));
        await expect(result(page)).toContainText("You won!");
      }
    });
  });
}

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });
  test("a daily's address names that day, not the one before", async ({ page }) => {
    await page.clock.setFixedTime("2026-03-09T12:00Z");
    await openGame(page, "?daily=2026-01-05");
    await expect(title(page)).toHaveText("Wordie #5");
    await enter(page, wordOf(5));
    await expect(result(page)).toContainText("You won!");
  });
});

test("Durdle and Hangman open their own dailies", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00Z");
  for (const name of ["durdle", "hangman"] as const) {
    await openGame(page, routeOf(name));
    await giveUpGame(page);
    const secret = (await loadSchedule(name))[67];
    await expect(result(page)).toContainText(RegExp(`The word was ${secret}`, "i"));
  }
});

test("a daily has no fresh turns, then shows its result and offers random games @quick", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime("2026-03-09T21:00Z");
  await openGame(page, "./");
  await enter(page, "salet", "round");
  await expect(markedRows(page)).toHaveCount(2);
  const later = await context.newPage();
  await page.close();
  await openGame(later, "./");
  await expect(shown(later, "3 turns left")).toBeVisible();
  await enter(later, wordOf(68));
  await expect(result(later)).toContainText("Next daily in 03:00:00");

  const again = await context.newPage();
  await openGame(again, "./");
  await expect(result(again)).toContainText("in 3 guesses");
  await button(again, "Play again").click();
  await expect(title(again)).toHaveText("Wordie");
  await enter(again, "salet");
  await expect(markedRows(again)).toHaveCount(1);

  const last = await context.newPage();
  await openGame(last, "./");
  await expect(markedRows(last)).toHaveText(["SALET"]);
});

test("a daily won after midnight is the first day's, and the new one is offered", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-03-09T23:59Z");
  await openGame(page, "./");
  await enter(page, "salet");
  await expect(markedRows(page)).toHaveCount(1);
  const marks = (await markedRows(page).getAttribute("data-marks")) as string;
  await page.clock.setFixedTime("2026-03-10T00:01Z");
  await expect(shown(page, "A new daily is out")).toBeVisible();
  await reload(page);
  await expect(markedRows(page)).toHaveAttribute("data-marks", marks);
  await enter(page, wordOf(68));
  await expect(result(page)).toContainText("Day streak: 1");
  await button(page, "Play today’s daily").click();
  await expect(title(page)).toHaveText("Wordie #69");
  await enter(page, wordOf(69));
  await expect(result(page)).toContainText("Day streak: 2");
});

for (const [when, time] of Object.entries({ after: "10T00:01Z", before: "09T23:59Z" })) {
  test(`Back from today's daily shows yesterday's, finished ${when} midnight`, async ({ page }) => {
    await page.clock.setFixedTime("2026-03-09T23:58Z");
    await openGame(page, "./");
    await enter(page, "salet");
    await expect(markedRows(page)).toHaveCount(1);
    await page.clock.setFixedTime(`2026-03-${time}`);
    await enter(page, wordOf(68));
    await expect(result(page)).toContainText("You won!");
    await page.clock.setFixedTime("2026-03-10T00:02Z");
    await button(page, "Play today’s daily").click();
    await expect(title(page)).toHaveText("Wordie #69");
    await page.goBack();
    await expect(title(page)).toHaveText("Wordie #68");
    await expect(result(page)).toContainText("You won!");
    // A page that is loaded anew opens the daily, unless its game was played today.
    await reload(page);
    await expect(title(page)).toHaveText(when === "after" ? "Wordie #68" : "Wordie #69");
  });
}

test("three wins running across a 23-hour day are a streak of 3", async ({ page }) => {
  const days = { 87: "2026-03-28T23:50Z", 88: "2026-03-29T12:00Z", 89: "2026-03-30T00:10+01:00" };
  for (const [number, time] of Object.entries(days)) {
    await page.clock.setFixedTime(time);
    await openGame(page, "./");
    await enter(page, wordOf(Number(number)));
    await expect(result(page)).toContainText(`Day streak: ${Number(number) - 86}`);
  }
});

test("the calendar opens past days, marks their results, and bars the future", async ({ page }) => {
  await page.clock.setFixedTime("2026-02-10T22:30Z");
  await openGame(page, "./");
  const modes = await openModes(page, "Daily");
  await expect(modes.getByRole("timer")).toHaveText("01:30:00");
  await expect(button(modes, "11 February 2026")).toBeDisabled();
  await button(modes, "Previous month").click();
  await expect(button(modes, "Previous month")).toBeDisabled();
  await button(modes, "31 January 2026").click();
  await expect(page).toHaveURL(/\?daily=2026-01-31$/);
  await enter(page, wordOf(31));
  await expect(result(page)).toContainText("Day streak: 0");
  await chooseMore(page, "Past dailies");
  await expect(button(modes, "31 January 2026, won")).toBeVisible();
});

test("hard mode can be chosen for a daily until its first guess", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00Z");
  await openGame(page, "./");
  for (const level of ["Hard", "Normal"]) {
    const modes = await openModes(page, "Daily");
    await unfoldOptions(modes);
    await modes.getByRole("radio", { name: level }).press("Space");
    await button(modes, /today’s daily/).press("Enter");
    await expect(shown(page, /^Daily.*hard\smode$/)).toBeVisible();
    if (level === "Hard") await enter(page, "salet");
    await expect(markedRows(page)).toHaveCount(1);
  }
});

test("a device whose date is before the first daily gets a random game", async ({ page }) => {
  await page.clock.setFixedTime("2020-01-01T12:00Z");
  await openGame(page, "./");
  await expect(problem(page)).toContainText("There is no daily for 2020-01-01");
  await enter(page, "salet");
  await expect(markedRows(page)).toHaveCount(1);
});
