import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, objectsIn, wordie } from "./support/run.ts";

const FAMILY = "about night right light tight";

async function homeWithGame() {
  const launch = { home: newFolder(), now: "2026-03-09T12:00:00" };
  const run = (line: string, more = {}) => wordie(line.split(" "), { ...launch, ...more });
  const review = await run(`review ${FAMILY} --save`);
  return { ...launch, run, review: review.stdout };
}

test("a kept game gives insights, from a cache that can be deleted, and too few are said to be", async () => {
  const { home, run } = await homeWithGame();
  const { stdout } = await run("insights");
  expect(stdout).toContain("Average guesses: 5.00");
  expect(stdout).toMatch(/ABOUT +1 +5\.00/);
  expect(stdout).toContain("Too few games to tell your luck or your habits.");
  expect(existsSync(join(home, "grades.cache"))).toBe(true);
  const cached = await run("insights --json");
  expect(objectsIn(cached.stdout)).toMatchObject([
    { variant: "wordle-5", played: 1, graded: 1, waiting: 0, luck: null, habits: null },
  ]);
  rmSync(join(home, "grades.cache"));
  expect(await run("insights --json")).toEqual(cached);
});

test("a review names the command that tries its worst turn again, and the drill returns", async () => {
  const { run, review, home, now } = await homeWithGame();
  const again = /^ {2}wordie (practice .* --turn 4)$/m.exec(review)?.[1] ?? "";
  const terminal = openTerminal(again.split(" "), { home, now });
  await terminal.sees("You played LIGHT here.");
  terminal.type("?\r");
  await terminal.sees(/They are .*MIGHT/);
  terminal.type("fuzzy\r");
  await terminal.sees(/Not yet: FUZZY[\s\S]*comes back tomorrow/);
  expect((await terminal.exited).exitCode).toBe(0);

  const next = await run("practice --json", { now: "2026-03-10T12:00:00", input: "xx\nfuzzy\n" });
  expect(objectsIn(next.stdout)).toMatchObject([
    {
      event: "drill",
      number: 1,
      origin: "returning",
      rows: [{ guess: "about" }, { guess: "night" }, { guess: "right" }],
    },
    { event: "refused", reason: "wrong-length" },
    { event: "verdict", guess: "fuzzy", passed: false, due: "2026-03-11" },
    { event: "drill", number: 2 },
    { event: "end", tried: 1, passed: 0 },
  ]);
});

test("a theme gives drills on that habit to a player with no games", async () => {
  const { stdout, status } = await wordie(["practice", "--theme", "family"], { input: "" });
  expect(stdout).toMatch(/Drill 1 of 5\nThese words differ by one letter/);
  expect(status).toBe(0);
});

test.each([
  ["insights --where there", "here or elsewhere"],
  ["insights --variant durdle-9", "no game of the variant"],
  ["practice --theme vowels", "family, clue, grey or win"],
  ["practice crane moist", "as in --turn 2"],
  ["practice crane moist --turn 3", "Only turn 2"],
])("wordie %s is wrong usage", async (line, advice) => {
  const stderr = expect.stringContaining(advice);
  expect(await wordie(line.split(" "))).toMatchObject({ stderr, status: 2 });
});
