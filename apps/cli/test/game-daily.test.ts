import { loadSchedule } from "@wordie/words";
import { expect, test } from "vitest";
import { newFolder, objectsIn, start, wordie } from "./support/run.ts";

const schedule = await loadSchedule("wordie");
const DAILY = ["--daily", "--json"];

test.each([
  ["Pacific/Kiritimati", "2026-03-09T00:00:30+14:00", 68],
  ["Asia/Kolkata", "2026-03-09T00:10:00+05:30", 68],
  ["Europe/London", "2026-03-09T23:50:00Z", 68],
  ["America/Los_Angeles", "2026-03-09T00:30:00-07:00", 68],
  ["America/Los_Angeles", "2026-11-01T23:30:00-08:00", 305],
  ["Europe/London", "2026-03-30T00:30:00+01:00", 89],
  ["Europe/London", "2026-10-26T00:30:00Z", 299],
  ["Pacific/Kiritimati", "2028-02-29T12:00:00+14:00", 790],
  ["America/Los_Angeles", "2028-02-29T23:50:00-08:00", 790],
  ["Asia/Kolkata", "2028-03-01T00:10:00+05:30", 791],
])("in %s at %s the daily is number %i", async (TZ, now, number) => {
  const { stdout } = await wordie(DAILY, { now, env: { TZ }, input: "!\n" });
  expect(objectsIn(stdout)).toMatchObject([
    { daily: now.slice(0, 10), number },
    { secrets: [schedule[number - 1]] },
  ]);
});

test("a date names the same day in New York", async () => {
  const launch = { now: "2026-03-09T12:00:00Z", env: { TZ: "America/New_York" }, input: "!\n" };
  const { stdout } = await wordie(["--daily", "2026-01-05", "--json"], launch);
  expect(objectsIn(stdout)).toMatchObject([{ number: 5 }, { secrets: [schedule[4]] }]);
});

test.each([
  ["1900-01-01", "the first was 2026-01-01"],
  ["2026-02-30", "not a day of the calendar"],
  ["2026-03-12", "not out yet"],
])("the daily of %s is refused", async (day, why) => {
  const result = await wordie(["--daily", day], { now: "2026-03-09T12:00:00Z" });
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(why) });
});

test("a daily resumes with its rows and rules, and once finished shows its result", async () => {
  const launch = { home: newFolder(), now: "2026-03-09T12:00:00Z", env: { TZ: "UTC" } };
  await wordie(["--daily", "--yes"], { ...launch, input: "xylyl\nfuzzy\n" });
  const input = `${schedule[67]}\n`;
  const resumed = await wordie(["--daily", "--turns", "9"], { ...launch, input });
  expect(resumed.stdout).toMatch(/^Wordie #68.*XYLYL.*FUZZY.*Guess 3 of 5.*in 3 guesses/s);
  expect(resumed.stderr).toContain("keeps the rules it was begun with");
  const { stdout, status } = await wordie(["--daily"], launch);
  expect(stdout).toMatch(/in 3 guesses.*Next daily Wordie in 1[12]:\d\d:\d\d/s);
  expect(stdout).not.toMatch(/Guess \d/);
  expect(status).toBe(0);
});

test("a daily won after midnight is the first day's, and the new one is still open", async () => {
  const launch = { home: newFolder(), env: { TZ: "UTC" } };
  const preload = 'process.stdin.once("data", () => { globalThis.skipped = 20 * 60e3; }).pause();';
  const late = start(["--daily", "--yes"], { ...launch, now: "2026-03-09T23:50:00Z", preload });
  await expect.poll(() => late.output.stdout, { timeout: 60_000 }).toContain("Guess 1");
  late.child.stdin.end(`${schedule[67]}\n`);
  expect((await late.done).stdout).toMatch(/You won!.*Today's daily Wordie is ready/s);
  const next = await wordie(DAILY, { ...launch, now: "2026-03-10T00:11:00Z", input: "!\n" });
  expect(objectsIn(next.stdout)).toMatchObject([{ number: 69 }, { guesses: 0 }]);
});
