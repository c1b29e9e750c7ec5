import { existsSync, readdirSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { loadCommon } from "@wordie/words";
import { expect, test, vi } from "vitest";
import { openTerminal } from "./support/pty.ts";
import { newFolder, wordie } from "./support/run.ts";
import { ANSWERS, PAGE, sends, startSite } from "./support/site.ts";

/** The page's 150 answers end on 15 November 2021. These follow. */
const HISTORY = [...ANSWERS, "peony", "ebony"];

test("words update fills in the days that are over, says how far it knows, and can start afresh", async () => {
  const page = await startSite(sends(PAGE));
  const dated = await startSite(({ url }, response) => {
    const day = url.slice(-10);
    const puzzle = (Date.parse(day) - Date.parse("2021-06-19")) / 86_400_000;
    response.end(JSON.stringify({ print_date: day, solution: HISTORY[puzzle] }));
  });
  const env = { ...page.env, WORDIE_DATED_URL: `${dated.env.WORDIE_ANSWERS_URL}/{date}` };
  const launch = { home: page.home, env, now: "2021-11-18T06:00:00Z" };
  const words = (...args) => wordie(["words", ...args], launch);

  expect((await words("update")).stdout).toContain(
    "151 past answers (151 new), known up to 2021-11-16",
  );
  expect((await words("status")).stdout).toContain("151, known up to 2021-11-16");
  expect((await words("check", "peony")).stdout).toContain("It has been a Wordle answer.");
  expect((await words("check", "ebony")).stdout).toContain("not a Wordle answer up to 2021-11-16.");

  dated.reply = sends("No", 403);
  const { status, stdout, stderr } = await words("update", "--afresh", "--json");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/answer of 2021-11-16.*403/)]);
  expect(JSON.parse(stdout)).toMatchObject({ count: 150, reach: "2021-11-15" });
});

test("the coach refreshes them without waiting in a terminal, and never for a program or offline", async () => {
  const held: Parameters<RequestListener>[1][] = [];
  const page = await startSite((_, response) => void held.push(response));
  const solve = ["solve", "crane:GGGBG"];
  await wordie(solve, page);
  for (const flag of ["--json", "--offline"]) await openTerminal([...solve, flag], page).exited;
  expect([page.requests, readdirSync(page.home)]).toEqual([0, []]);

  // The page has not answered, and the command has ended all the same.
  expect((await openTerminal(solve, page).exited).exitCode).toBe(0);
  await vi.waitFor(() => expect(held).toHaveLength(1), { timeout: 30_000 });
  held[0].end(PAGE);
  await vi.waitFor(() => expect(existsSync(page.cache)).toBe(true), { timeout: 30_000 });
  expect((await wordie(["words", "status"], page)).stdout).toContain("Past answers: 150");
});

test("an old game is judged on its own morning, in text and in JSON alike", async () => {
  const days = { "2026-05-24": "ebony", "2026-05-25": "peony" };
  const others = (await loadCommon(5)).filter((word) => !word.endsWith("ony"));
  const words = [...others.slice(0, 1800), "ebony", "peony"];
  const cache = { format: 1, words, listedCount: 1800, days, fetchedAt: "2026-05-30", source: "a" };
  const launch = { home: newFolder() };
  writeFileSync(join(launch.home, "past-answers.json"), JSON.stringify(cache));
  const review = (...args) => wordie(["review", "irony", "shall", "peony", ...args], launch);
  const { odds, turns } = JSON.parse((await review("--on", "2026-05-25", "--json")).stdout);
  expect([odds, turns[2].advice, turns[2].grade]).toEqual(["wordle", "peony", 100]);
  const before = JSON.parse((await review("--on", "2026-05-24", "--json")).stdout);
  expect(before.turns[2].advice).toBe("ebony");
  const text = await review("--save", "2026-05-24");
  expect(text.stdout).toContain(`${before.grade}`);
  expect(text.stdout).toContain("--on 2026-05-24 --turn 3");
  expect(await review("--on", "soon")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("YYYY-MM-DD"),
  });
});
